import type { Context } from '../context';

export class Testing {
  constructor(readonly context: Context) {}

  dispose(): void {}
}
