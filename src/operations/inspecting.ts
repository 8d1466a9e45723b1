export type * from '../image/requests/inspecting';
