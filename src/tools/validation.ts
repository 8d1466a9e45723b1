import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { isRecord } from '../common/records';
import { messageOf } from '../common/wording';
import { fitArguments, stepsOf } from './arguments';
import type { Content, Tool, ToolResult } from './tool';

/** VS Code prefixes a tool's name with the server's and cuts the whole at 64. */
export const MAX_NAME_LENGTH = 46;
export const MAX_SCHEMA_CHARACTERS = 100_000;
const MAX_PROBLEMS_SHOWN = 8;
const DIALECTS = /^https?:\/\/json-schema\.org\/(draft-07|draft\/2019-09|draft\/2020-12)\/schema#?$/;

/** Answers a call's arguments as the tool should get them, and what is wrong with them if they do not fit. */
export type ArgumentCheck = (given: unknown) => { args: unknown; problem?: string };

type Schema = Record<string, unknown>;

/** Only checks schemas. Each is compiled apart, so that one tool's `$id` never meets another's. */
let draft07: Ajv | undefined;

export function isToolName(name: unknown): boolean {
  return typeof name === 'string' && /^[\w-]+$/.test(name) && name.length <= MAX_NAME_LENGTH;
}

/** Throws if a client would choke on the tool; otherwise answers the check for its arguments. */
export function checkTool(tool: Tool): ArgumentCheck {
  if (!isToolName(tool.name)) {
    throw new Error(
      `${quote(tool.name)} cannot name a tool. Use 1 to ${MAX_NAME_LENGTH} of A-Z, a-z, 0-9, _ and -.`,
    );
  }
  if (typeof tool.description !== 'string' || !['string', 'undefined'].includes(typeof tool.title)) {
    throw new Error(`The description and the title of the tool "${tool.name}" must be strings.`);
  }
  try {
    const validate = compile(tool.inputSchema);
    return (given) => {
      const { args, errors } = fitArguments(validate, given);
      return errors.length === 0 ? { args } : { args, problem: describeErrors(errors) };
    };
  } catch (error) {
    throw new Error(`The input schema of the tool "${tool.name}" is refused: ${messageOf(error)}.`, {
      cause: error,
    });
  }
}

/** The schema as it is offered. A `$schema` of a later draft would make draft-07 readers throw. */
export function offeredSchema(schema: Schema): Schema {
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => keyword !== '$schema'));
}

function compile(given: unknown): ValidateFunction {
  if (!isRecord(given) || given.type !== 'object') throw new Error('its "type" must be "object"');
  if (JSON.stringify(given).length > MAX_SCHEMA_CHARACTERS) {
    throw new Error(`it is over the limit of ${MAX_SCHEMA_CHARACTERS} characters`);
  }
  if ('$schema' in given && !DIALECTS.test(String(given.$schema))) {
    throw new Error(`the dialect ${quote(given.$schema)} is not supported. Use 2020-12, 2019-09 or draft-07`);
  }
  const schema = offeredSchema(given);
  const banned = ['oneOf', 'anyOf', 'allOf', '$async'].find((keyword) => keyword in schema);
  if (banned) throw new Error(`"${banned}" is not supported at the top level`);
  draft07 ??= new Ajv({ strict: false, logger: false });
  if (!draft07.validateSchema(schema)) {
    throw new Error(draft07.errorsText(draft07.errors?.slice(0, 1), { dataVar: 'schema' }));
  }
  for (const [name, property] of Object.entries(schema.properties ?? {})) {
    if (!isRecord(property)) throw new Error(`schema/properties/${name} must be an object`);
  }
  checkArrays(schema, 'schema');
  // MCP reads a schema as 2020-12, and Copilot as draft-07. Without tuples, the later only adds keywords.
  return new Ajv2020({
    strict: false,
    strictNumbers: true,
    allErrors: true,
    ownProperties: true,
    verbose: true,
    validateFormats: false,
    validateSchema: false,
    meta: false,
    logger: false,
  }).compile(schema);
}

const HOLD_ONE = ['items', 'additionalProperties', 'contains', 'propertyNames', 'not', 'if', 'then', 'else'];
const HOLD_MANY = ['properties', 'patternProperties', 'definitions', '$defs', 'oneOf', 'anyOf', 'allOf'];

/** An array without `items`, or a tuple, makes Copilot throw, whatever tool it meant to call. */
function checkArrays(schema: unknown, path: string): void {
  if (!isRecord(schema)) return;
  if (Array.isArray(schema.items) || 'prefixItems' in schema) {
    throw new Error(`${path} is a tuple, but "items" must be one schema for all elements`);
  }
  if ([schema.type].flat().includes('array') && !isRecord(schema.items)) {
    throw new Error(`${path} is an array, so it needs a schema in "items"`);
  }
  for (const keyword of HOLD_ONE) checkArrays(schema[keyword], `${path}/${keyword}`);
  for (const keyword of HOLD_MANY) {
    for (const [key, child] of Object.entries(schema[keyword] ?? {})) {
      checkArrays(child, `${path}/${keyword}/${key}`);
    }
  }
}

function describeErrors(errors: ErrorObject[]): string {
  const shown = new Set(errors.slice(0, MAX_PROBLEMS_SHOWN).map(describeError));
  const more = errors.length - MAX_PROBLEMS_SHOWN;
  return [...shown, ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
}

function describeError(error: ErrorObject): string {
  const params: Record<string, unknown> = error.params;
  const field = fieldName(error.instancePath);
  switch (error.keyword) {
    case 'required':
      return `${fieldName(error.instancePath, String(params.missingProperty))} is required`;
    case 'additionalProperties': {
      const known = Object.keys((error.parentSchema as Schema).properties ?? {});
      const unknown = fieldName(error.instancePath, String(params.additionalProperty));
      return `${unknown} is unknown (expected: ${known.join(', ') || 'nothing'})`;
    }
    case 'type': {
      const wanted = [params.type].flat().join(' or ');
      const isPacked = /array|object/.test(wanted) && typeof error.data === 'string';
      return `${field} must be of type ${wanted}, but is ${isPacked ? 'text that holds no such JSON: ' : ''}${quote(error.data)}`;
    }
    case 'enum':
      return `${field} must be one of ${(params.allowedValues as unknown[]).map(quote).join(', ')}, but is ${quote(error.data)}`;
    default:
      return `${field} ${error.message ?? 'is not valid'}`;
  }
}

/** Turns the JSON pointer `/people/0/name` into `"people[0].name"`. */
function fieldName(pointer: string, ...last: string[]): string {
  const steps = stepsOf(pointer).concat(last);
  if (steps.length === 0) return 'the arguments';
  return quote(steps.reduce((path, step) => (/^\d+$/.test(step) ? `${path}[${step}]` : `${path}.${step}`)));
}

/** Throws unless MCP can carry what a tool answered. Nothing in it is changed. */
export function checkResult(name: string, result: unknown, kind = 'tool'): asserts result is ToolResult {
  if (!isRecord(result) || !Array.isArray(result.content)) {
    throw new Error(`The ${kind} "${name}" answered no result with a "content" array.`);
  }
  const bad = result.content.findIndex((item) => !isContent(item));
  if (bad >= 0) {
    throw new Error(
      `Item ${bad + 1} of what the ${kind} "${name}" answered is neither text nor an image with Base64 data and a MIME type.`,
    );
  }
}

function isContent(item: unknown): item is Content {
  if (!isRecord(item)) return false;
  if (item.type === 'text') return typeof item.text === 'string';
  if (item.type !== 'image' || typeof item.mimeType !== 'string' || typeof item.data !== 'string')
    return false;
  try {
    atob(item.data);
    return true;
  } catch {
    return false;
  }
}

/** A value as JSON, short enough for a message. */
export function quote(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'undefined');
  return text.length > 100 ? `${text.slice(0, 100)}…` : text;
}
