import type { BuiltIn } from './define';

export const debuggingTools: BuiltIn[] = [];
