export interface RefactoringRequests {}
