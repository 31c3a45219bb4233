import { groupBy, memoised } from '../../collections.js';
import { decode } from '../../text/decode.js';
import { parseReport } from '../parse.js';
import { type Citation, citationsOf, type Evidence, type Report } from '../types.js';
import { asHandoff } from './read.js';

const linesOf = (input: string | Uint8Array): string[] =>
  (decode(input).text ?? '').split('\n').map((line) => line.trim());

/** The lines of the handoffs that a branch inherits. */
export interface Inherited {
  has(line: string): boolean;
  /** Whether the line was part of a claim there. An item that moves from a plan to Completed was not. */
  claimed(line: string): boolean;
}

export function inheritedLines(versions: readonly Uint8Array[]): Inherited {
  const holders = groupBy(
    versions.flatMap((version) => linesOf(version).map((line) => ({ line, version }))),
    ({ line }) => line,
  );
  const claimLines = memoised((version: Uint8Array) => {
    const lines = linesOf(version);
    return new Set(
      asHandoff(parseReport(version)).claims.flatMap(({ line, lastLine }) => lines.slice(line - 1, lastLine)),
    );
  });
  return {
    has: (line) => holders.has(line),
    claimed: (line) => holders.get(line)?.some(({ version }) => claimLines(version).has(line)) ?? false,
  };
}

/** Narrows a handoff to the claims and evidence that it did not inherit. */
export function onlyAdded(report: Report, source: string | Uint8Array, inherited: Inherited): Report {
  const lines = linesOf(source);
  const isNew = (text = ''): boolean => text !== '' && !inherited.has(text);
  // Fresh output repeats lines of the old, so a block counts whole. Only its old log lines are left out.
  const blocks = new Set(
    [...report.blocks].filter(([, { from, to }]) => lines.slice(from - 1, to).some(isNew)).map(([block]) => block),
  );
  const evidence = report.evidence
    .filter(({ block }) => blocks.has(block))
    .map((item): Evidence => {
      if (item.kind !== 'log') return item;
      const entries = item.entries.filter(({ commit }) => isNew(lines[commit.line - 1]));
      return entries.length > 0 ? { ...item, entries } : item;
    });
  const claims = report.claims.filter(({ line, lastLine }) =>
    lines.slice(line - 1, lastLine).some((text) => text !== '' && !inherited.claimed(text)),
  );
  // A line above a list that has grown speaks of the new commits. The old ones were judged when they came.
  const newestOf = (scope: readonly Citation[]): readonly Citation[] => {
    const fresh = scope.filter(({ line }) => !inherited.claimed(lines[line - 1] ?? ''));
    return fresh.length > 0 ? fresh : scope;
  };
  const used = new Set([
    ...evidence.flatMap(citationsOf),
    ...[...new Set(claims.flatMap((claim) => [...claim.scopes, ...claim.fallbacks]))].flatMap(newestOf),
  ]);
  const citations = report.citations.filter((citation) => isNew(lines[citation.line - 1]) || used.has(citation));
  return { ...report, claims, evidence, citations };
}
