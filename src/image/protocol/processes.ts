/** A process that descends from a request. */
export interface ProcessSummary {
  id: number;
  name: string;
  isFork: boolean;
  who: string;
  isBusy: boolean;
  priority: number;
  seconds: number;
  stack: string[];
}

export interface ProcessesRequests {
  processes: { params: { terminate: number[] }; value: ProcessSummary[] };
}
