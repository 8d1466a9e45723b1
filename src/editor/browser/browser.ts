import type { Context } from '../context';

export class Browser {
  constructor(readonly context: Context) {}

  dispose(): void {}
}
