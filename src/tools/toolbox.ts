import {
  callImageTool,
  type CodeIndex,
  createCodeIndex,
  getImagePrompt,
  Images,
  ImageStarter,
  type ImageTool,
  type ImageTools,
  keepProjects,
  linksOf,
  readImageResource,
  type Supervisor,
} from '../operations';
import { builtInTools } from './builtin';
import { builtInPrompts } from './catalog/prompts';
import { builtInResources } from './catalog/resources';
import { describeNotice } from './format/recovery';
import type { ToolSelection } from './groups';
import { withProjectNotes } from './project-notes';
import { type ToolPreferences, ToolRegistry } from './registry';
import type { Tool } from './tool';

/** A registry with the built-in tools, resources and prompts, which follows those that the image defines. */
export function createToolbox(
  image: Supervisor,
  options: {
    code?: CodeIndex;
    starter?: ImageStarter;
    preferences?: ToolPreferences;
    selection?: ToolSelection;
    linksWorkspace?: boolean;
    log?: (line: string) => void;
  } = {},
): ToolRegistry {
  const backend = { image, code: options.code ?? createCodeIndex(image, []) };
  // From here on, whatever runs code in the image waits for the files of its linked projects.
  linksOf(backend);
  keepProjects(backend, { ...options, mayLoad: () => !registry.isReadOnlyMode });
  const images = new Images({ ...backend, starter: options.starter ?? new ImageStarter(image) });
  const registry: ToolRegistry = new ToolRegistry({ ...options, images });
  for (const tool of builtInTools) registry.add(tool);
  registry.catalog.setBuiltIn({ resources: builtInResources(backend), prompts: builtInPrompts(backend) });

  const follow = (defined: ImageTools) => {
    const { tools, removed, problems, resources = [], prompts = [] } = defined;
    for (const problem of problems) {
      options.log?.(problem);
      registry.notices.fire({ level: 'warning', text: problem });
    }
    registry.catalog.setFromImage({
      resources: resources.map((each) => ({
        ...each,
        read: (variables, context) => readImageResource(image, each, variables, context),
      })),
      prompts: prompts.map((each) => ({
        ...each,
        build: (args, context) => getImagePrompt(image, each, args, context),
      })),
      removedResources: defined.removedResources ?? [],
      removedPrompts: defined.removedPrompts ?? [],
    });
    registry.setImageTools(tools.map(fromImage), removed);
  };
  image.onDidChangeTools(follow);
  follow(image.tools);
  relayNotices(image, registry, options.log);
  return registry;
}

function relayNotices(image: Supervisor, { notices }: ToolRegistry, log?: (line: string) => void): void {
  let last = image.state.kind;
  image.notices.onDidPost((notice) => {
    const text = describeNotice(notice);
    log?.(text);
    notices.fire({ level: 'warning', text });
  });
  image.onDidChangeState((state) => {
    if (state.kind === last) return;
    last = state.kind;
    if ('reason' in state) notices.fire({ level: 'error', text: state.reason });
    else notices.fire({ level: last === 'unresponsive' ? 'warning' : 'info', text: `The image is ${last}.` });
  });
}

function fromImage(tool: ImageTool): Tool {
  const { name, title, description, inputSchema, revision, method, source } = tool;
  return {
    name,
    title,
    description,
    inputSchema,
    revision,
    method,
    source,
    origin: { kind: 'image', package: tool.package },
    readOnly: tool.wantsReadOnly,
    run(args, context) {
      const backend = context.images.find(context.image);
      // A copy runs its own definition, unless the person may have approved this one as read-only.
      const isCopys = backend !== context.images.find() && !tool.wantsReadOnly;
      const own = isCopys ? backend.image.tools.tools.find((each) => each.name === name) : undefined;
      return withProjectNotes(backend, 'runs', context, () =>
        callImageTool(backend.image, own ?? tool, args, context),
      );
    },
  };
}
