import * as vscode from 'vscode';
import { webviewHtml } from './webview-html';

/** Fills a panel with the page whose script is in `src/webview/<name>` and whose style is `media/<name>.css`. */
export function loadPage(panel: vscode.WebviewPanel, root: vscode.Uri, name: 'evaluation' | 'tool'): void {
  const { webview } = panel;
  const file = (path: string) => vscode.Uri.joinPath(root, path);
  const address = (path: string) => webview.asWebviewUri(file(path)).toString();
  panel.iconPath = file('media/lighthouse.svg');
  webview.options = { enableScripts: true, localResourceRoots: [file('media'), file('dist/webview')] };
  webview.html = webviewHtml({
    cspSource: webview.cspSource,
    styles: ['dist/webview/codicon.css', 'media/base.css', `media/${name}.css`].map(address),
    script: address(`dist/webview/${name}.js`),
  });
}
