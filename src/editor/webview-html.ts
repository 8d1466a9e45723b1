import { randomBytes } from 'node:crypto';

const escape = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** An empty page for a script to fill. Its policy allows our own files, data images and nothing else. */
export function webviewHtml(page: { cspSource: string; styles: string[]; script: string }): string {
  const nonce = randomBytes(18).toString('base64');
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${page.cspSource} 'nonce-${nonce}'`,
    `font-src ${page.cspSource}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${escape(policy.join('; '))}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${page.styles.map((style) => `<link rel="stylesheet" href="${escape(style)}">`).join('\n')}
</head>
<body><script nonce="${nonce}" src="${escape(page.script)}"></script></body>
</html>`;
}
