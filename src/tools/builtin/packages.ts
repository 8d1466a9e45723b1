import type { BuiltIn } from './define';

export const packageTools: BuiltIn[] = [];
