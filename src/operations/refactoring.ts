export type * from '../image/requests/refactoring';
