/** Runs tasks one after another. One that fails does not hold up the next. */
export class SerialQueue {
  private last: Promise<unknown> = Promise.resolve();

  run<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = this.last.then(task);
    this.last = done.catch(() => {});
    return done;
  }
}
