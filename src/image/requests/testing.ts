export interface TestingRequests {}
