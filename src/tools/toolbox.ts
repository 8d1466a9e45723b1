import {
  callImageTool,
  type CodeIndex,
  createCodeIndex,
  getImagePrompt,
  ImageStarter,
  type ImageTool,
  type ImageTools,
  readImageResource,
  type Supervisor,
} from '../operations';
import { browsingTools } from './builtin/browsing';
import { careTools } from './builtin/care';
import { evaluationTools } from './builtin/evaluation';
import { checkingTools } from './builtin/checking';
import { searchingTools } from './builtin/searching';
import { editingTools } from './builtin/editing';
import { refactoringTools } from './builtin/refactoring';
import { testingTools } from './builtin/testing';
import { inspectingTools } from './builtin/inspecting';
import { debuggingTools } from './builtin/debugging';
import { packageTools } from './builtin/packages';
import { startImageTool } from './builtin/starting';
import { systemTools } from './builtin/system';
import type { ToolSelection } from './groups';
import { builtInPrompts } from './offerings/prompts';
import { builtInResources } from './offerings/resources';
import { type ToolPreferences, ToolRegistry } from './registry';
import type { Tool } from './tool';

const builtIns = [
  ...systemTools,
  ...evaluationTools,
  ...browsingTools,
  ...searchingTools,
  ...checkingTools,
  ...editingTools,
  ...refactoringTools,
  ...testingTools,
  ...inspectingTools,
  ...debuggingTools,
  ...packageTools,
  ...careTools,
];

/** A registry with the built-in tools, resources and prompts, which follows those that the image defines. */
export function createToolbox(
  image: Supervisor,
  options: {
    code?: CodeIndex;
    starter?: ImageStarter;
    preferences?: ToolPreferences;
    selection?: ToolSelection;
    log?: (line: string) => void;
  } = {},
): ToolRegistry {
  const registry = new ToolRegistry(options);
  const workbench = { image, code: options.code ?? createCodeIndex(image, []) };
  const startImage = startImageTool(options.starter ?? new ImageStarter(image));
  for (const builtIn of [startImage, ...builtIns]) registry.add(builtIn(workbench));
  registry.catalog.setBuiltIn({ resources: builtInResources(workbench), prompts: builtInPrompts(workbench) });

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
    registry.setImageTools(
      tools.map((tool) => fromImage(image, tool)),
      removed,
    );
  };
  image.onDidChangeTools(follow);
  follow(image.tools);
  relayNotices(image, registry);
  return registry;
}

function relayNotices(image: Supervisor, { notices }: ToolRegistry): void {
  let last = image.state.kind;
  image.onDidHaveNews((text) => void notices.fire({ level: 'warning', text }));
  image.onDidChangeState((state) => {
    if (state.kind === last) return;
    last = state.kind;
    if ('reason' in state) notices.fire({ level: 'error', text: state.reason });
    else notices.fire({ level: last === 'unresponsive' ? 'warning' : 'info', text: `The image is ${last}.` });
  });
}

function fromImage(image: Supervisor, tool: ImageTool): Tool {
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
    run: (args, context) => callImageTool(image, tool, args, context),
  };
}
