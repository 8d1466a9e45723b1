export type * from '../image/requests/offerings';
