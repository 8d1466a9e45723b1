import type { Context } from '../context';

export class Debugging {
  constructor(readonly context: Context) {}

  dispose(): void {}
}
