import type { Context } from '../context';

export class Chat {
  constructor(readonly context: Context) {}

  dispose(): void {}
}
