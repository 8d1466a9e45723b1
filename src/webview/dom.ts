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

/** A double click, or Enter held down, presses a button once, however soon its work is done. */
export function ignoreSecondClicks(): void {
  const ignore = (event: Event) => {
    if (!(event.target as Element).closest('button')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('click', (event) => event.detail > 1 && ignore(event), true);
  document.addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && ignore(event),
    true,
  );
}

export const isMac = (): boolean => navigator.userAgent.includes('Macintosh');
