import type { Commands } from '../commands';

export const transcriptCommands: Commands = {};
