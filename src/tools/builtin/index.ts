import type { Tool } from '../tool';
import { browsingTools } from './browsing/classes';
import { findMethodTool } from './browsing/find-method';
import { searchTools } from './browsing/search';
import { checkingTools } from './checking';
import { debuggingTools } from './debugging';
import { editingTools } from './editing';
import { evaluationTools } from './evaluation';
import { historyTools } from './history';
import { imagesTools } from './images';
import { inspectingTools } from './inspecting';
import { processesTools } from './processes';
import { projectTools } from './project';
import { recoveryTools } from './recovery';
import { refactoringTools } from './refactoring';
import { systemTools } from './system';
import { testingTools } from './testing';

/** In the order in which clients list them. */
export const builtInTools: Tool[] = [
  ...imagesTools,
  ...systemTools,
  ...evaluationTools,
  ...browsingTools,
  ...searchTools,
  findMethodTool,
  ...checkingTools,
  ...editingTools,
  ...historyTools,
  ...refactoringTools,
  ...testingTools,
  ...inspectingTools,
  ...debuggingTools,
  ...projectTools,
  ...processesTools,
  ...recoveryTools,
];
