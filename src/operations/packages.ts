export type * from '../image/requests/packages';
