import type { BuiltIn } from './define';

export const refactoringTools: BuiltIn[] = [];
