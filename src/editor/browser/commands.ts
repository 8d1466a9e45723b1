import type { Commands } from '../commands';

export const browserCommands: Commands = {};
