export interface Verdict {
  /** `skipped` is a check that could not be made, which is no pass. */
  status: 'ok' | 'warning' | 'failed' | 'skipped';
  saw: string;
  /** What to do about it. */
  remedy?: string;
}

export type Finding = Verdict & { check: string };

const MARKS = { ok: '✓ Works', warning: '⚠ Warning', failed: '✗ Fails', skipped: '○ Not checked' };

export const isProblem = ({ status }: Verdict): boolean => status === 'failed' || status === 'warning';

/** Puts a name in the place of each text that a bug report should not hold. */
export function redact(finding: Finding, hidden: [text: string, name: string][]): Finding {
  const clean = (text: string) =>
    hidden.reduce((rest, [secret, name]) => (secret.length > 1 ? rest.replaceAll(secret, name) : rest), text);
  return { ...finding, saw: clean(finding.saw), remedy: finding.remedy && clean(finding.remedy) };
}

export function summarize(findings: Finding[]): string {
  const problems = findings.filter(isProblem).map(({ check }) => check);
  if (problems.length > 0) return `Needs attention: ${problems.join(', ')}.`;
  return findings.every(({ status }) => status === 'ok') ? 'Everything works.' : 'What was checked works.';
}

export function reportText(findings: Finding[], versions: string): string {
  const literal = (text: string) => text.replace(/[\\`*_[\]<>|&~$#]/g, '\\$&').replace(/\s*[\r\n]\s*/g, ' ');
  const rows = findings.map(({ check, status, saw, remedy }) => {
    const mark = MARKS[status].replaceAll(' ', '\u00a0');
    const cells = [check, status === 'ok' || status === 'skipped' ? mark : `**${mark}**`, literal(saw)];
    return `| ${cells.join(' | ')}${remedy ? ` **${literal(remedy)}**` : ''} |`;
  });
  const table = ['| Check | Result | Details |', '| --- | --- | --- |', ...rows].join('\n');
  return `# Pharo MCP diagnosis\n\n${summarize(findings)}\n\n${table}\n\n${literal(versions)}\n`;
}
