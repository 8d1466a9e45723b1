export type * from '../image/requests/testing';
