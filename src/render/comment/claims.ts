import { groupBy, unique } from '../../collections.js';
import type { ClaimResult, Result, Shown, Support } from '../../judge/result.js';
import { listed, quote, short } from '../../text/quote.js';
import { claimsOfWork, describeSummary, placeName, standingReports } from '../wording.js';
import type { Blocks } from './parts.js';
import { link, sourceLink, table } from './parts.js';

const ORDER: readonly Support[] = ['contradicted', 'confirmed', 'unchecked'];
const LABELS: Record<Support, string> = {
  contradicted: '❌&nbsp;Contradicted',
  confirmed: '✅&nbsp;Confirmed',
  unchecked: '❔&nbsp;Unchecked',
};

/** A row for each claim that still stands, apart from those whose fault is `told` already. */
export function claimRows(result: Result, told: ReadonlySet<string>): string[][] {
  const reports = standingReports(result);
  const claims = reports.flatMap((report) =>
    claimsOfWork(report)
      .filter(({ contradiction }) => !told.has(contradiction ?? ''))
      .map((claim) => ({ claim, report })),
  );
  const described = new Set<string>();
  const rows = claims
    .sort((one, other) => ORDER.indexOf(one.claim.support) - ORDER.indexOf(other.claim.support))
    .map(({ claim, report }) => {
      const label =
        claim.support === 'contradicted' && result.mode === 'warn'
          ? LABELS.contradicted.replace('❌', '⚠️')
          : LABELS[claim.support];
      const place = reports.length > 1 ? ` (${sourceLink(report.source)})` : '';
      return {
        key: `${claim.support} ${claim.text} ${claim.commits}`,
        cells: [label, `${quote(claim.text)}${place}`, groundsOf(claim, described)],
      };
    });
  return [...groupBy(rows, ({ key }) => key).values()].map((same) => same[0]?.cells ?? []);
}

export const claimTable = (rows: readonly string[][]): Blocks =>
  table(['Support', 'Claim', 'What the branch holds'], rows);

/** `described` has the commits that an earlier row has shown in full. */
function groundsOf({ contradiction, shown, commit, limit }: ClaimResult, described: Set<string>): string {
  if (contradiction) return contradiction;
  if (shown) return listed(unique(shown.map(placeOf)));
  const unread = limit ? `Not read: ${limit}. ` : '';
  if (!commit) return unread;
  const isKnown = described.has(commit.sha);
  described.add(commit.sha);
  return `${unread}${isKnown ? `\`${short(commit.sha)}\`, as above` : describeSummary(commit)}`;
}

const placeOf = (shown: Shown): string =>
  `${link(quote(placeName(shown), 120), shown.url)}${shown.isRemoved ? ' (removed)' : ''}`;
