import type { ErrorObject, ValidateFunction } from 'ajv';

/** Text within text within text: each round unpacks one level. */
const MAX_ROUNDS = 10;
const NO_READING = Symbol('no reading');
const LEFT_OUT = Symbol('left out');

type Holder = Record<string, unknown>;

/** What a model sends for an argument that it has no use for. */
export function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value === null || (Array.isArray(value) && value.length === 0);
}

/**
 * Reads arguments as clients really send them, and answers them with the errors that remain. Only a value
 * that the schema refuses is touched, so arguments that fit come back as they are. The errors say what the
 * schema wanted and where, however it was put together.
 */
export function fitArguments(
  validate: ValidateFunction,
  given: unknown,
): { args: unknown; errors: ErrorObject[] } {
  const errorsIn = (args: unknown) => (validate(args) ? [] : (validate.errors ?? []));
  if (validate(given)) return { args: given, errors: [] };

  const root = { args: structuredClone(given) };
  let errors = errorsIn(root.args);
  const mended = new Map<string, ErrorObject>();
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const done = errors.filter((error) => mend(root, error));
    if (done.length === 0) break;
    for (const error of done) mended.set(placeOf(error), error);
    errors = errorsIn(root.args);
  }
  // A blank that turns out to be required is reported as what it was, not as missing.
  const cause = (error: ErrorObject) => (error.keyword === 'required' && mended.get(placeOf(error))) || error;
  return { args: root.args, errors: errors.map(cause) };
}

function placeOf({ instancePath, keyword, params }: ErrorObject): string {
  const missing = keyword === 'required' ? [String(params.missingProperty)] : [];
  return JSON.stringify([...stepsOf(instancePath), ...missing]);
}

/** Answers whether it changed the value that the error is about. */
function mend(root: Holder, error: ErrorObject): boolean {
  const steps = ['args', ...stepsOf(error.instancePath)];
  const key = steps.pop() ?? '';
  const holder = steps.reduce<Holder | undefined>((outer, step) => outer?.[step] as Holder, root);
  // It, or something around it, may have been mended since.
  if (!holder || !Object.hasOwn(holder, key) || holder[key] !== error.data) return false;
  const reading = isBlank(error.data) ? LEFT_OUT : readingOf(error);
  if (reading === NO_READING) return false;
  if (reading !== LEFT_OUT) return Reflect.set(holder, key, reading);
  return holder !== root && !Array.isArray(holder) && Reflect.deleteProperty(holder, key);
}

function readingOf({ keyword, params, data, schema }: ErrorObject): unknown {
  const parsed = typeof data === 'string' ? valueIn(data) : NO_READING;
  if (keyword === 'enum' || keyword === 'const')
    return [schema].flat().includes(parsed) ? parsed : NO_READING;
  if (keyword !== 'type') return NO_READING;
  const wanted = [params.type as string | string[]].flat();
  if (typesOf(parsed).some((type) => wanted.includes(type))) return parsed;
  if (parsed === null) return LEFT_OUT;
  if (!wanted.includes('array')) return NO_READING;
  // One item stands for a list of it. Text that could be several, or a broken list, does not.
  if (typesOf(parsed).includes('object')) return [parsed];
  return typeof data !== 'string' || !/[\s,;[\](){}'"]/.test(data) ? [data] : NO_READING;
}

/** The value that a text holds, or a symbol if it holds none. */
export function valueIn(text: string): unknown {
  try {
    return JSON.parse(/^\s*(true|false)\s*$/i.test(text) ? text.toLowerCase() : text);
  } catch {
    return NO_READING;
  }
}

/** In JSON Schema's words. A number that may have lost digits has none. */
function typesOf(value: unknown): string[] {
  if (typeof value !== 'number')
    return [value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value];
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return [];
  return Number.isInteger(value) ? ['number', 'integer'] : ['number'];
}

/** The keys in a JSON pointer. */
export function stepsOf(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}
