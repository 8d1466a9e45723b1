import type { Context } from '../context';

export class Changes {
  constructor(readonly context: Context) {}

  dispose(): void {}
}
