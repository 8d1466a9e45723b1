type Child = Node | string | false | undefined;

/** Makes an element. Strings become text nodes, so nothing that comes from an image is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...present(children));
  return node;
}

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function icon(name: string): HTMLElement {
  return element('span', { className: `codicon codicon-${name}`, ariaHidden: 'true' });
}

export function iconButton(name: string, label: string, onclick: () => void): HTMLButtonElement {
  return element('button', { className: 'plain', title: label, ariaLabel: label, onclick }, icon(name));
}

export const isMac = (): boolean => navigator.userAgent.includes('Macintosh');
