import type { Commands } from '../commands';

export const debuggingCommands: Commands = {};
