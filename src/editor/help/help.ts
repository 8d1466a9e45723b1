import type { Context } from '../context';

export class Help {
  constructor(readonly context: Context) {}

  dispose(): void {}
}
