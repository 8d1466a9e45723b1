import type { ProgressNotification, ProgressToken } from '@modelcontextprotocol/sdk/types.js';
import type { CallContext } from '../tools/tool';

/** The longest that a request stays silent. Some clients cancel one that they do not hear from. */
export const HEARTBEAT_MILLISECONDS = 10_000;
/** What a heartbeat adds: too little to show in a bar, or to overtake the work's next step. */
const NUDGE = 0.001;

type Report = Parameters<NonNullable<CallContext['progress']>>[0];

/** The progress of one request: what its work reports, and a heartbeat in between. MCP wants it to rise. */
export class ProgressSender {
  private readonly began = performance.now();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MILLISECONDS).unref();
  private reported?: Report;
  private sent?: number;
  private isStopped = false;

  constructor(
    private readonly progressToken: ProgressToken,
    private readonly notify: (notification: ProgressNotification) => void,
  ) {}

  /** A report that is no further than the last is dropped. */
  readonly report = (report: Report): void => {
    const isFurther = Number.isFinite(report.done) && report.done > (this.reported?.done ?? -Infinity);
    if (this.isStopped || !isFurther) return;
    this.reported = report;
    this.heartbeat.refresh();
    this.send(report);
  };

  readonly stop = (): void => {
    this.isStopped = true;
    clearInterval(this.heartbeat);
  };

  private beat(): void {
    const seconds = Math.round((performance.now() - this.began) / 1000);
    const message = this.reported?.message ?? `Still running after ${seconds} s`;
    this.send({ done: 0, ...this.reported, message });
  }

  private send({ done, total, message }: Report): void {
    const { sent, progressToken } = this;
    const progress =
      sent === undefined || done > sent ? done : sent + Math.max(NUDGE, Math.abs(sent) * Number.EPSILON);
    this.sent = progress;
    this.notify({
      method: 'notifications/progress',
      params: {
        progressToken,
        progress,
        total: typeof total === 'number' ? Math.max(total, progress) : undefined,
        message: message ?? undefined,
      },
    });
  }
}
