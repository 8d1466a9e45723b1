import type { ImageState } from '../image/supervisor';
import type { Tool } from '../tools/tool';
import type { ConnectionState, PharoMcpApi, ToolDefinition } from './api-types';
import type { Services } from './services';
import { requireTrust } from './trust';

const ANONYMOUS = 'Another extension';

/** The first use of anything but `version` calls `services`, which loads the features. */
export function createApi(services: () => Services): PharoMcpApi {
  return {
    version: 1,
    get state() {
      return publicState(services().image.state);
    },
    onDidChangeState: (listener) =>
      services().image.onDidChangeState((state) => listener(publicState(state))),

    addTool: (tool, owner) => services().tools.add(toTool(tool, owner?.id ?? ANONYMOUS)),
    removeTool: (name) => services().tools.remove(name),
    listTools: () =>
      services()
        .tools.entries()
        .map(({ tool: { name, description, origin }, enabled, readOnly }) => ({
          name,
          description,
          origin: origin.kind,
          enabled,
          readOnly,
        })),
    onDidChangeTools: (listener) => services().tools.onDidChange(listener),
    async callTool(name, args, { who = ANONYMOUS, signal } = {}) {
      requireTrust();
      const { tools, imageController } = services();
      await imageController.restored;
      return tools.call(name, args, { who, signal });
    },

    async evaluate(source, { who = ANONYMOUS, signal, mode = 'print', timeoutSeconds, maxCharacters } = {}) {
      if (typeof source !== 'string') throw new TypeError('The source to evaluate must be a string.');
      const request = { source, mode, timeoutSeconds, maxCharacters };
      return services().imageController.evaluate(request, { who, signal });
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
