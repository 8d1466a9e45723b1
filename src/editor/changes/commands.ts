import type { Commands } from '../commands';

export const changesCommands: Commands = {};
