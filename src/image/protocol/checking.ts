export interface Critique {
  subject: string;
  severity: 'error' | 'warning' | 'information';
  message: string;
}

export interface CheckingRequests {
  critique: { params: { className: string } | { package: string }; value: Critique[] };
}
