import {
  callImageTool,
  type CodeIndex,
  createCodeIndex,
  type ImageTool,
  type ImageTools,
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
import { systemTools } from './builtin/system';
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

/** A registry with the built-in tools, which follows the tools that the image defines. */
export function createToolbox(
  image: Supervisor,
  options: { code?: CodeIndex; preferences?: ToolPreferences; log?: (line: string) => void } = {},
): ToolRegistry {
  const registry = new ToolRegistry(options);
  const workbench = { image, code: options.code ?? createCodeIndex(image, []) };
  for (const builtIn of builtIns) registry.add(builtIn(workbench));

  const follow = ({ tools, removed, problems }: ImageTools) => {
    for (const problem of problems) options.log?.(problem);
    registry.setImageTools(
      tools.map((tool) => fromImage(image, tool)),
      removed,
    );
  };
  image.onDidChangeTools(follow);
  follow(image.tools);
  return registry;
}

function fromImage(image: Supervisor, tool: ImageTool): Tool {
  const { name, title, description, inputSchema, revision } = tool;
  return {
    name,
    title,
    description,
    inputSchema,
    revision,
    origin: { kind: 'image', package: tool.package },
    readOnly: tool.wantsReadOnly,
    run: (args, context) => callImageTool(image, tool, args, context),
  };
}
