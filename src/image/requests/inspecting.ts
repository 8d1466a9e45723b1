export interface InspectingRequests {}
