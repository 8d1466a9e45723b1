import type { WebviewApi } from 'vscode-webview';

/** The way to the extension. VS Code gives it out once a page. */
export const host: WebviewApi<object> = acquireVsCodeApi();
