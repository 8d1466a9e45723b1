import type { Commands } from '../commands';

export const chatCommands: Commands = {};
