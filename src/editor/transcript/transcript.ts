import type { Context } from '../context';

export class Transcript {
  constructor(readonly context: Context) {}

  dispose(): void {}
}
