import type { BuiltIn } from './define';

export const inspectingTools: BuiltIn[] = [];
