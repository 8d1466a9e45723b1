import type { Tool as McpTool } from '@modelcontextprotocol/sdk/types.js';
import type { Catalog } from '../tools/catalog/catalog';
import type { ToolRegistry } from '../tools/registry';

const LISTS = ['tools', 'resources', 'prompts'] as const;
export type List = (typeof LISTS)[number];

export function listedTools(registry: ToolRegistry): McpTool[] {
  return registry.offered().map(({ readOnly, inputSchema, ...tool }) => ({
    ...tool,
    inputSchema: { properties: {}, ...inputSchema, type: 'object' },
    annotations: { title: tool.title, readOnlyHint: readOnly },
  }));
}

export function listedResources(catalog: Catalog) {
  return catalog
    .resources()
    .map(({ uri, name, title, description, mimeType }) => ({ uri, name, title, description, mimeType }));
}

export function listedPrompts(catalog: Catalog) {
  return catalog.prompts().map((prompt) => ({
    name: prompt.name,
    title: prompt.title,
    description: prompt.description,
    arguments: prompt.arguments.map(({ name, description, required }) => ({ name, description, required })),
  }));
}

/** Knows which lists differ from what was last announced. */
export class ListWatcher {
  private announced: Record<List, string>;
  /** Working out the versions takes longer than a quick call, so it waits for a sign of change. */
  private mayHaveChanged = false;
  private readonly subscriptions: { dispose(): void }[];

  constructor(
    private readonly registry: ToolRegistry,
    onSignOfChange: () => void,
  ) {
    this.announced = versionsOf(registry);
    const note = () => {
      this.mayHaveChanged = true;
      onSignOfChange();
    };
    this.subscriptions = [registry.onDidChange(note), registry.catalog.onDidChange(note)];
  }

  /** The lists that have changed, which from now on count as announced. */
  takeChanged(): List[] {
    if (!this.mayHaveChanged) return [];
    this.mayHaveChanged = false;
    const previous = this.announced;
    this.announced = versionsOf(this.registry);
    return LISTS.filter((list) => this.announced[list] !== previous[list]);
  }

  /** A client that has just read the tools need not be told of them. */
  noteToolsRead(): void {
    this.announced.tools = this.registry.version;
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}

function versionsOf({ version, catalog }: ToolRegistry): Record<List, string> {
  return {
    tools: version,
    resources: JSON.stringify(listedResources(catalog)),
    prompts: JSON.stringify(listedPrompts(catalog)),
  };
}
