export type * from '../image/requests/debugging';
