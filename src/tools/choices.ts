import { isRecord } from '../common/records';
import { messageOf } from '../common/wording';

export interface StoredPreferences {
  version: 1;
  disabled: string[];
  /** By a tool's name, the fingerprint of the definition that was approved as read-only. */
  approved: Record<string, string>;
}

/** Where the person's choices about tools are kept. */
export interface ToolPreferences {
  get(): StoredPreferences | undefined;
  set(value: StoredPreferences): void | PromiseLike<void>;
}

/** Which tools the person switched off or approved. The choices hold even if they cannot be stored. */
export class Choices {
  readonly disabled: Set<string>;
  readonly approved: Map<string, string>;

  constructor(
    private readonly store: ToolPreferences | undefined,
    private readonly log: (line: string) => void,
  ) {
    const stored = store?.get();
    this.disabled = new Set(Array.isArray(stored?.disabled) ? stored.disabled : []);
    this.approved = new Map(
      stored?.version === 1 && isRecord(stored.approved) ? Object.entries(stored.approved) : [],
    );
  }

  async save(): Promise<void> {
    try {
      await this.store?.set({
        version: 1,
        disabled: [...this.disabled],
        approved: Object.fromEntries(this.approved),
      });
    } catch (error) {
      this.log(`The choices about tools could not be stored: ${messageOf(error)}`);
    }
  }
}
