import type { BuiltIn } from './define';

export const testingTools: BuiltIn[] = [];
