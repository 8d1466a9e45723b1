import type { Commands } from '../commands';

export const helpCommands: Commands = {};
