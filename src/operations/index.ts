export { MAX_SECONDS } from '../image/limits';
export type * from '../image/protocol';
export type { Supervisor } from '../image/supervisor';
export * from './browse';
export * from './care';
export * from './context';
export * from './evaluate';
export * from './image-tools';
