import type { BuiltIn } from './define';

export const editingTools: BuiltIn[] = [];
