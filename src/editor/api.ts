import type { ImageState } from '../image/supervisor';
import type { Tool } from '../tools/tool';
import type { ConnectionState, PharoMcpApi, ToolDefinition } from './api-types';
import type { Services } from './services';
import { requireTrust } from './trust';

const ANONYMOUS = 'Another extension';

export function createApi(services: Services): PharoMcpApi {
  const { image, tools, imageController } = services;
  return {
    version: 1,
    get state() {
      return publicState(image.state);
    },
    onDidChangeState: (listener) => image.onDidChangeState((state) => listener(publicState(state))),

    addTool: (tool, owner) => tools.add(toTool(tool, owner?.id ?? ANONYMOUS)),
    removeTool: (name) => tools.remove(name),
    listTools: () =>
      tools.entries().map(({ tool: { name, description, origin }, enabled, readOnly }) => ({
        name,
        description,
        origin: origin.kind,
        enabled,
        readOnly,
      })),
    onDidChangeTools: (listener) => tools.onDidChange(listener),
    async callTool(name, args, { who = ANONYMOUS, signal } = {}) {
      requireTrust();
      await imageController.restored;
      return tools.call(name, args, { who, signal });
    },

    async evaluate(source, { who = ANONYMOUS, signal, mode = 'print', timeoutSeconds, maxCharacters } = {}) {
      if (typeof source !== 'string') throw new TypeError('The source to evaluate must be a string.');
      return imageController.evaluate({ source, mode, timeoutSeconds, maxCharacters }, { who, signal });
    },
  };
}

function publicState(state: ImageState): ConnectionState {
  if (!('info' in state)) return { ...state };
  const { imagePath, pharoVersion } = state.info;
  return { kind: state.kind, imagePath, pharoVersion, owned: state.owned };
}

function toTool(definition: ToolDefinition, extensionId: string): Tool {
  const { name, title, description, inputSchema = { type: 'object', properties: {} } } = definition;
  if (typeof definition.handler !== 'function') throw new TypeError(`The tool "${name}" needs a handler.`);
  return {
    name,
    title,
    description,
    inputSchema,
    readOnly: definition.readOnly === true,
    origin: { kind: 'extension', extensionId },
    async run(args, { who, signal, progress }) {
      const result = await definition.handler(args, { who, signal, progress });
      return typeof result === 'string' ? { content: [{ type: 'text', text: result }] } : result;
    },
  };
}
