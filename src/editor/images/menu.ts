import type { LastImage } from '../../image/last-image';
import type { ImageState } from '../../image/supervisor';
import { canRestart, imageName } from './status';

export interface Action {
  command: string;
  icon: string;
  label: string;
  description?: string;
}

export const waysToConnect: Action[] = [
  {
    command: 'pharoMcp.download',
    icon: 'cloud-download',
    label: 'Download Pharo',
    description: 'and launch it',
  },
  { command: 'pharoMcp.launch', icon: 'play', label: 'Launch an Image…', description: 'headless' },
  { command: 'pharoMcp.launchWindowed', icon: 'window', label: 'Launch an Image with Its Window…' },
  { command: 'pharoMcp.attach', icon: 'plug', label: 'Attach to a Running Image…' },
];

/** The way back to the workspace's last image, unless that is in use or Restart is the way. */
export function launchLast(last: LastImage | undefined, state: ImageState): Action[] {
  if (!last || 'info' in state || state.kind === 'starting' || canRestart(state)) return [];
  const label = `Launch ${imageName(last.image)}`;
  return [{ command: 'pharoMcp.launchLast', icon: 'debug-start', label, description: 'last used here' }];
}

export const openPanel: Action = {
  command: 'pharoMcp.openPanel',
  icon: 'terminal',
  label: 'Open Evaluation Panel',
};

export const restart: Action = {
  command: 'pharoMcp.restart',
  icon: 'debug-restart',
  label: 'Restart the Image',
  description: 'code changes come back',
};

export const diagnose: Action = { command: 'pharoMcp.diagnose', icon: 'pulse', label: 'Diagnose' };

export const withImage: Action[] = [
  openPanel,
  { command: 'pharoMcp.runTool', icon: 'tools', label: 'Run a Tool…' },
  { command: 'pharoMcp.newTool', icon: 'add', label: 'New Tool…' },
  { command: 'pharoMcp.saveImage', icon: 'save', label: 'Save the Image' },
  { command: 'pharoMcp.takeCheckpoint', icon: 'bookmark', label: 'Take a Checkpoint…' },
  { command: 'pharoMcp.switchImage', icon: 'arrow-swap', label: 'Switch to Another Image…' },
  { command: 'pharoMcp.reviewChanges', icon: 'diff', label: 'Review Unsaved Changes of Earlier Runs…' },
  { command: 'pharoMcp.disconnect', icon: 'debug-disconnect', label: 'Disconnect' },
];

export const always: Action[] = [
  { command: 'pharoMcp.setUpAgent', icon: 'hubot', label: 'Set Up Another Agent…' },
  {
    command: 'pharoMcp.copyConfiguration',
    icon: 'copy',
    label: 'Copy MCP Configuration for Another Client…',
  },
  { command: 'pharoMcp.getStarted', icon: 'rocket', label: 'Get Started' },
  diagnose,
  { command: 'pharoMcp.showLog', icon: 'output', label: 'Show Log' },
];
