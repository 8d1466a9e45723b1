export interface OfferingRequests {}
