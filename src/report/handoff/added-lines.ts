import { decode } from '../../text/decode.js';
import type { Evidence, Report } from '../types.js';
import { citationsOf } from '../types.js';

const linesOf = (input: string | Uint8Array): string[] =>
  (decode(input).text ?? '').split('\n').map((line) => line.trim());

/** Narrows a handoff to the claims and evidence on lines that none of the `inherited` versions has. */
export function onlyAdded(report: Report, source: string | Uint8Array, inherited: readonly Uint8Array[]): Report {
  if (inherited.length === 0) return report;
  const old = new Set(inherited.flatMap(linesOf));
  const lines = linesOf(source);
  const isAdded = (line: number): boolean => !old.has(lines[line - 1] ?? '') && lines[line - 1] !== '';
  const anyAdded = (from: number, to: number): boolean =>
    lines.slice(from - 1, to).some((_, offset) => isAdded(from + offset));
  // Fresh output repeats lines of the old, so a block counts whole. Only its old log lines are left out.
  const blocks = new Set([...report.blocks].filter(([, { from, to }]) => anyAdded(from, to)).map(([block]) => block));
  const evidence = report.evidence
    .filter(({ block }) => blocks.has(block))
    .map((item): Evidence => {
      if (item.kind !== 'log') return item;
      const entries = item.entries.filter(({ commit }) => isAdded(commit.line));
      return entries.length > 0 ? { ...item, entries } : item;
    });
  const claims = report.claims.filter(({ line, lastLine }) => anyAdded(line, lastLine));
  const used = new Set(
    [
      ...evidence.flatMap(citationsOf),
      ...new Set(claims.flatMap((claim) => [...claim.scopes, ...claim.fallbacks])).values(),
    ].flat(),
  );
  const citations = report.citations.filter((citation) => isAdded(citation.line) || used.has(citation));
  return { ...report, claims, evidence, citations };
}
