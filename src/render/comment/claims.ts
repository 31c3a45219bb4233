import { unique } from '../../collections.js';
import type { ClaimResult, Result, Support } from '../../judge/result.js';
import { listed, quote, short } from '../../text/quote.js';
import { describeSummary, standingClaims, standingReports } from '../wording.js';
import { placeLink, sourceLink } from './parts.js';

const ICONS: Record<Support, string> = { contradicted: '⚠️ ', confirmed: '✅ ', unchecked: '' };

/** A line for each claim that still stands, apart from those whose fault is `told` already. */
export function claimLines(result: Result, told: ReadonlySet<string>): Record<Support, string[]> {
  const lines: Record<Support, string[]> = { contradicted: [], confirmed: [], unchecked: [] };
  const hasMany = standingReports(result).length > 1;
  const described = new Set<string>();
  for (const { claim, report } of standingClaims(result)) {
    if (told.has(claim.contradiction ?? '')) continue;
    const source = hasMany && report.source.kind !== 'description' ? ` (${sourceLink(report.source)})` : '';
    const grounds = groundsOf(claim, described);
    lines[claim.support].push(`${ICONS[claim.support]}${quote(claim.text)}${source}${grounds && ` → ${grounds}`}`);
  }
  return lines;
}

/** `described` has the commits that an earlier line has shown in full. */
function groundsOf({ contradiction, shown, commit, limit }: ClaimResult, described: Set<string>): string {
  if (contradiction) return contradiction;
  if (shown) return listed(unique(shown.map(placeLink)), 2);
  const unread = limit ? `not read: ${limit}. ` : '';
  if (!commit) return unread;
  const isKnown = described.has(commit.sha);
  described.add(commit.sha);
  return `${unread}${isKnown ? `\`${short(commit.sha)}\`, as above` : describeSummary(commit)}`;
}
