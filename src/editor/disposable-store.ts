import type * as vscode from 'vscode';

/** Disposes of what it was given, newest first. */
export class DisposableStore implements vscode.Disposable {
  private readonly owned: vscode.Disposable[] = [];

  add<Thing extends vscode.Disposable>(thing: Thing): Thing {
    this.owned.push(thing);
    return thing;
  }

  dispose(): void {
    for (const thing of this.owned.splice(0).reverse()) thing.dispose();
  }
}
