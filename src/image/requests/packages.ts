export interface PackageRequests {}
