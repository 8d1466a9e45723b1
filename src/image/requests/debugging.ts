export interface DebuggingRequests {}
