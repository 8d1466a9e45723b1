import { crToLf } from '../../common/text';

/** What a form asks for, read from a JSON Schema. Whatever has no control of its own is typed as JSON. */
export type Field = {
  name: string;
  /** Unique within a form. */
  key: string;
  /** Such as `person.name`. */
  path: string;
  type: string;
  description?: string;
  required: boolean;
} & (
  | { control: 'text' | 'number' | 'json' }
  | { control: 'choice'; choices: unknown[] }
  | { control: 'group'; fields: Field[] }
);

/** What is typed into each control, by the field's key. A choice is held as JSON. */
export type Texts = Map<string, string>;

export class FieldError extends Error {
  constructor(
    readonly field: Field,
    problem: string,
  ) {
    super(`${field.path} ${problem}`);
  }
}

const record = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? (value as Record<string, unknown>)
    : {};

function typeName(schema: Record<string, unknown>): string {
  if (Array.isArray(schema.enum)) return schema.enum.map(String).join(' | ');
  if (schema.type === 'array') return `array of ${typeName(record(schema.items))}`;
  if (Array.isArray(schema.type)) return schema.type.join(' | ');
  return typeof schema.type === 'string' ? schema.type : 'any';
}

export function fieldsOf(schema: unknown, parents: string[] = []): Field[] {
  const { properties, required } = record(schema);
  return Object.entries(record(properties)).map(([name, value]): Field => {
    const property = record(value);
    const names = [...parents, name];
    const common = {
      name,
      key: JSON.stringify(names),
      path: names.join('.'),
      type: typeName(property),
      description: typeof property.description === 'string' ? crToLf(property.description) : undefined,
      required: Array.isArray(required) && required.includes(name),
    };
    if (Array.isArray(property.enum)) return { ...common, control: 'choice', choices: property.enum };
    if (property.type === 'boolean') return { ...common, control: 'choice', choices: [true, false] };
    if (property.type === 'string') return { ...common, control: 'text' };
    if (property.type === 'number' || property.type === 'integer') return { ...common, control: 'number' };
    const fields = property.type === 'object' ? fieldsOf(property, names) : [];
    return fields.length > 0 ? { ...common, control: 'group', fields } : { ...common, control: 'json' };
  });
}

const isBlank = (field: Field, texts: Texts): boolean => {
  if (field.control === 'group') return field.fields.every((inner) => isBlank(inner, texts));
  const text = texts.get(field.key) ?? '';
  return (field.control === 'text' ? text : text.trim()) === '';
};

/** The arguments that the texts stand for. Blank optional fields are left out. Throws a `FieldError`. */
export function readArguments(fields: Field[], texts: Texts): Record<string, unknown> {
  return Object.fromEntries(
    fields
      .filter((field) => field.required || !isBlank(field, texts))
      .map((field) => [field.name, readField(field, texts)]),
  );
}

function readField(field: Field, texts: Texts): unknown {
  if (field.control === 'group') return readArguments(field.fields, texts);
  const text = texts.get(field.key) ?? '';
  if (field.control === 'text') return text;
  if (isBlank(field, texts)) throw new FieldError(field, 'is required.');
  if (field.control === 'number') {
    const number = Number(text);
    if (!Number.isFinite(number)) throw new FieldError(field, 'must be a number.');
    if (/^\s*[-+]?\d+\s*$/.test(text) && !Number.isSafeInteger(number)) {
      throw new FieldError(field, 'is too large to be sent exactly.');
    }
    return number;
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new FieldError(field, `must be JSON: ${(error as Error).message}`);
  }
}

/** The inverse of `readArguments`, which fills a form from an earlier call. */
export function writeArguments(fields: Field[], values: unknown): Texts {
  const given = new Map(Object.entries(record(values)));
  return new Map(
    fields.flatMap((field): [string, string][] => {
      const value = given.get(field.name);
      if (value === undefined) return [];
      if (field.control === 'group') return [...writeArguments(field.fields, value)];
      return [
        [field.key, field.control === 'text' && typeof value === 'string' ? value : JSON.stringify(value)],
      ];
    }),
  );
}
