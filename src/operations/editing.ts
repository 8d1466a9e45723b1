export type * from '../image/requests/editing';
