import type { Commands } from '../commands';

export const testingCommands: Commands = {};
