export interface EditingRequests {}
