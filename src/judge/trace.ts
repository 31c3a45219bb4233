import type { ResolvedReport, Source } from '../history/types.js';
import type { Logger } from '../log.js';
import { excerpt, short } from '../text/quote.js';
import type { ReportResult } from './result.js';

const MAX_LOGGED = 200;

export const labelOf = ({ kind, id, path }: Source): string =>
  path ? excerpt(path, 200) : `${kind} ${id ?? ''}`.trim();

/** Writes to the debug log how a report was read, resolved and judged. */
export function logDecisions({ report, result }: { report: ResolvedReport; result: ReportResult }, log: Logger): void {
  const { source, written, timing, evidence } = report;
  const say = (text: string): void => log.debug(`${labelOf(source)}: ${text}`);
  const then = timing.tipThen ? short(timing.tipThen) : 'unknown';
  say(
    `written ${JSON.stringify(written)}; the branch was at ${then}; its evidence shows ${evidence.tip?.cited ?? 'no tip'}`,
  );
  for (const { claim, backing } of report.claims.slice(0, MAX_LOGGED))
    say(`line ${claim.line} is a claim (${claim.kind}, ${Math.round(100 * claim.chance)}%), with backing ${backing}`);
  for (const { line, cited, state } of result.commits.slice(0, MAX_LOGGED))
    say(`line ${line} cites ${cited}: ${state}`);
  for (const { line, rule, severity } of result.findings.slice(0, MAX_LOGGED)) say(`line ${line}: ${severity} ${rule}`);
  say(result.verdict);
}
