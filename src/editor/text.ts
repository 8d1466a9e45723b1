// VS Code reads markup into labels and notifications. These keep text from an image or a path as text.

/** For a label, where `$(name)` would become an icon. */
export function literalLabel(text: string): string {
  return text.replaceAll('$(', '\\$(');
}

/** For a notification, where `[label](command:…)` would become a link. */
export function literalMessage(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}
