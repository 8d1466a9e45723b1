export type * from './ast';
export type * from './declarations';
