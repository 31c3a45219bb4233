import { unique } from '../../collections.js';
import type { ClaimResult, Fact, Result } from '../../judge/result.js';
import { listed, quote, short } from '../../text/quote.js';
import { claimsOfWork, confirmedFacts, standingReports } from '../standing.js';
import { describeSummary } from '../wording.js';
import { link, placeLink } from './parts.js';

/** The ticked lines. Each states the fact that was checked, never the report's own sentence. */
export function factLines(result: Result): string[] {
  const found = result.requests?.filter(({ state }) => state === 'found') ?? [];
  const asked = found.map(({ facts = [], url }) => `✅ ${facts.map(factLine).join('; ')}, as ${link('asked', url)}`);
  const told = new Set(found.flatMap(({ facts = [] }) => facts.map(({ text }) => text)));
  const others = confirmedFacts(standingReports(result).flatMap(({ claims }) => claims)).filter(
    ({ text }) => !told.has(text),
  );
  return [...asked, ...others.map((fact) => `✅ ${factLine(fact)}`)];
}

function factLine({ text, place }: Fact): string {
  if (!place) return text;
  const path = quote(place.path, 200);
  return text.includes(path) ? text.replace(path, () => link(path, place.url)) : `${text} (${placeLink(place)})`;
}

/** The requests that the branch cannot settle, so that a reviewer knows which to look at again. */
export const requestLines = ({ requests = [] }: Result): string[] =>
  requests.filter(({ state }) => state === 'unchecked').map(({ text, url }) => link(quote(text, 120), url));

/**
 * The claims that are false though no finding has `told` of it, and those that the diff cannot settle but that have an
 * edit or a commit to judge them by.
 */
export function claimLines(result: Result, told: ReadonlySet<string>): Record<'contradicted' | 'unchecked', string[]> {
  const lines = { contradicted: new Set<string>(), unchecked: new Set<string>() };
  const described = new Set<string>();
  for (const claim of standingReports(result).flatMap(claimsOfWork)) {
    const { text, support, contradiction } = claim;
    const grounds = support === 'unchecked' && groundsOf(claim, described);
    if (contradiction && !told.has(contradiction)) lines.contradicted.add(`⚠️ ${quote(text)} → ${contradiction}`);
    if (grounds) lines.unchecked.add(`${quote(text)} → ${grounds}`);
  }
  return { contradicted: [...lines.contradicted], unchecked: [...lines.unchecked] };
}

/** The locations or the commit to judge a claim by. `described` has the commits already shown in full. */
function groundsOf({ shown, commit, limit }: ClaimResult, described: Set<string>): string {
  const unread = limit ? `not read: ${limit}. ` : '';
  if (shown) return `${unread}${listed(unique(shown.map(placeLink)), 2)}`;
  if (!commit) return unread;
  const isKnown = described.has(commit.sha);
  described.add(commit.sha);
  return `${unread}${isKnown ? `\`${short(commit.sha)}\`, as above` : describeSummary(commit)}`;
}
