import type { Explanation } from '../report/explain.js';
import { count, excerpt } from '../text/quote.js';

/** Each line of the text, and under it what it was read as and why. */
export function renderExplanation({ report, lines }: Explanation): string {
  const width = String(lines.at(-1)?.line ?? 0).length;
  const body = lines.flatMap(({ line, text, remarks }) => [
    `${String(line).padStart(width)} | ${excerpt(text, 160)}`,
    ...remarks.map(({ as, part, reasons }) => {
      const names = [...new Set(reasons.map(({ name }) => name))].join('; ');
      return `${' '.repeat(width)}   → ${as}${part ? ` "${excerpt(part, 60)}"` : ''}: ${names}`;
    }),
  ]);
  const has = (kind: string): boolean => report.evidence.some((item) => item.kind === kind);
  const summary = `${count(report.claims.length, 'claim')}, ${has('log') ? 'a' : 'no'} log, ${has('proof') ? '' : 'no '}remote proof.`;
  return `${[...body, ...(body.length > 0 ? [''] : []), summary].join('\n')}\n`;
}
