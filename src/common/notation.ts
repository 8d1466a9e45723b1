/** `Point>>x`, or without a selector, `Point`. */
export function nameOf({ className, selector }: { className: string; selector?: string }): string {
  return selector === undefined ? className : `${className}>>${selector}`;
}

export const asComment = (text: string): string => `"${text.replaceAll('"', '""')}"`;

export const asStringLiteral = (text: string): string => `'${text.replaceAll("'", "''")}'`;
