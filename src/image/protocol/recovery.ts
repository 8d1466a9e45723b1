import type { Change } from './history';

export interface RecoveryRequests {
  applyChange: { params: { change: Change }; value: null };
}
