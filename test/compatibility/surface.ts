import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { readCodeFile } from '../../src/language';
import { startCli } from '../support/cli';

export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

/** All that users and their scripts can name in one build. */
export interface Surface {
  /** By `tool x`, `prompt x` or `setting x`. */
  schemas: Record<string, Schema>;
  names: Record<'resources' | 'commands' | 'views' | 'flags' | 'extensionApi' | 'kitMessages', string[]>;
}

interface Contributions {
  commands: { command: string }[];
  views: Record<string, { id: string }[]>;
  configuration: { properties: Record<string, Schema> };
}

/** Reads the surface of a checkout whose command is built. */
export async function surfaceOf(root: string, home: string): Promise<Surface> {
  const manifest = readFileSync(join(root, 'package.json'), 'utf8');
  const { commands, views, configuration } = (JSON.parse(manifest) as { contributes: Contributions })
    .contributes;
  const help = execFileSync(process.execPath, [join(root, 'dist/cli.js'), '--help'], { encoding: 'utf8' });
  const cli = startCli(home, ['--workspace', home], {}, root);
  const client = await cli.connect();
  const [{ tools }, { prompts }, { resources }, { resourceTemplates }] = await Promise.all([
    client.listTools(),
    client.listPrompts(),
    client.listResources(),
    client.listResourceTemplates(),
  ]).finally(() => cli.end());

  const schemas: Surface['schemas'] = {};
  for (const { name, inputSchema } of tools) schemas[`tool ${name}`] = essence(inputSchema);
  for (const { name, arguments: all = [] } of prompts) {
    schemas[`prompt ${name}`] = {
      properties: Object.fromEntries(all.map((each) => [each.name, {}])),
      required: all.filter((each) => each.required).map((each) => each.name),
    };
  }
  for (const [name, schema] of Object.entries(configuration.properties))
    schemas[`setting ${name}`] = essence(schema);
  return {
    schemas,
    names: {
      resources: [
        ...resources.map(({ uri }) => uri),
        ...resourceTemplates.map(({ uriTemplate }) => uriTemplate),
      ],
      commands: commands.map(({ command }) => command),
      views: Object.values(views).flatMap((each) => each.map(({ id }) => id)),
      flags: [...new Set(help.match(/(?<=\s)--?[a-z][\w-]*/g))],
      extensionApi: apiMembers(join(root, 'src/editor/api-types.ts')),
      kitMessages: kitMessages(join(root, 'src/smalltalk/PharoMcp-Kit')),
    },
  };
}

/** Why a value that fits the old schema might not fit the new one. */
export function narrowings(before: Schema, now: Schema | undefined, path: string): string[] {
  if (!now) return [`${path} is gone`];
  const lacking = (old: unknown[] = [], present?: unknown[]) =>
    present && old.some((each) => !present.includes(each));
  const typesOf = ({ type }: Schema) => (type === undefined ? undefined : [type].flat());
  return [
    ...(lacking(typesOf(before) ?? ['any'], typesOf(now)) ? [`${path} has another type`] : []),
    ...(lacking(before.enum ?? ['any'], now.enum) ? [`${path} has fewer choices`] : []),
    ...(lacking(now.required, before.required ?? []) ? [`${path} requires more`] : []),
    ...((now.minimum ?? -Infinity) > (before.minimum ?? -Infinity) ? [`${path} has a higher minimum`] : []),
    ...((now.maximum ?? Infinity) < (before.maximum ?? Infinity) ? [`${path} has a lower maximum`] : []),
    ...(before.items ? narrowings(before.items, now.items, `${path}[]`) : []),
    ...Object.entries(before.properties ?? {}).flatMap(([name, each]) =>
      narrowings(each, now.properties?.[name], `${path}.${name}`),
    ),
  ];
}

/** A schema without its words. */
function essence({ type, enum: choices, minimum, maximum, items, properties, required }: Schema): Schema {
  const parts =
    properties && Object.entries(properties).map(([name, each]) => [name, essence(each)] as const);
  return {
    type,
    enum: choices,
    minimum,
    maximum,
    items: items && essence(items),
    properties: parts && Object.fromEntries(parts),
    required,
  };
}

function apiMembers(file: string): string[] {
  const { statements } = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
  return statements
    .filter(ts.isInterfaceDeclaration)
    .flatMap(({ name, members }) => members.map((member) => `${name.text}.${member.name?.getText()}`));
}

/** What each class of the kit understands, itself or through another of them, apart from its private methods. */
function kitMessages(folder: string): string[] {
  const files = readdirSync(folder).map((name) =>
    readCodeFile(name, readFileSync(join(folder, name), 'utf8')),
  );
  const superclasses = new Map(
    files.flatMap(({ classes }) => classes.map((each) => [each.name, each.superclass])),
  );
  const methods = files
    .flatMap((file) => file.methods)
    .filter(({ protocol }) => !/^(private|initialization)/.test(protocol));
  const heirsOf = (name: string): string[] => [
    name,
    ...[...superclasses].flatMap(([each, superclass]) => (superclass === name ? heirsOf(each) : [])),
  ];
  return methods.flatMap(({ className, selector }) => {
    const [owner = '', side] = className.split(' ');
    return heirsOf(owner).map((heir) => `${heir}${side ? ' class' : ''}>>${selector}`);
  });
}
