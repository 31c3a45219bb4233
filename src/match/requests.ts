// Checks the branch against reviewers' requests and issues' criteria.
import type { Change } from '../change/change.js';
import { mapAll } from '../collections.js';
import type { AddressedRequest, Request, ResolvedReport } from '../history/types.js';
import { isAbout } from '../report/topics.js';
import type { Subject } from '../report/types.js';
import { quote } from '../text/quote.js';
import { changesOf, isBranchName } from './facts.js';
import { matchReport } from './match.js';
import { matchName } from './names.js';
import { matchPath } from './paths.js';
import { lookupKey } from './spelling.js';
import { type ClaimContext, contradicted, type Facts, type Match, shownAt, UNCHECKED } from './types.js';
import { limitFor } from './unread.js';
import { traceOf } from './unshown.js';

export interface CheckedRequest {
  request: AddressedRequest;
  state: 'found' | 'missing' | 'unchecked';
  /** The match for each name and path, or for the suggested lines. */
  matches: { text: string; match: Match }[];
}

/** The whole branch up to one of its tips, and the part of that which came after the request. */
interface Work {
  whole: Facts;
  recent?: Facts;
}

/** Strips spacing and separators and unifies quotes, all of which a formatter may change. */
const squeezed = (text = ''): string => text.replace(/[\s;,]/g, '').replaceAll('"', "'");

async function matchSuggested({ suggested, path = '' }: AddressedRequest, { whole, recent }: Work): Promise<Match> {
  const [file] = await whole.readAtTip((await whole.findAtTip(path)).filter((each) => each === path));
  if (!file?.after || file.isSecret) return UNCHECKED;
  const now = squeezed(file.after.text);
  const before = recent ? squeezed((recent.change.find(path)[0]?.file.before ?? file.after).text) : '';
  const lines = suggested.map(squeezed);
  const fresh = lines.filter((line) => !before.includes(line));
  if (lines.every((line) => now.includes(line))) {
    const first = file.added.find(({ text }) => squeezed(text) === (fresh[0] ?? lines[0]));
    return shownAt(file, first?.number, `${quote(path, 200)} has the suggested lines`);
  }
  return fresh.some((line) => now.includes(line))
    ? UNCHECKED
    : contradicted(`${quote(path, 200)} does not have the suggested lines`);
}

/** Whether the report mentions a name without claiming it, which is taken as explaining why it was left out. */
const isExplained = (name: string, { parsed }: ResolvedReport): boolean =>
  parsed.names.has(name) && !parsed.claims.some(({ subjects }) => subjects.some(({ text }) => text === name));

async function matchAsked(
  subject: Subject,
  { whole, recent }: Work,
  request: AddressedRequest,
  context: ClaimContext,
): Promise<Match> {
  const { kind, text, action } = subject;
  const matcher = kind === 'path' ? matchPath : matchName;
  const key = lookupKey(text);
  const { change } = recent ?? whole;
  const near = await matcher(subject, recent ?? whole, context);
  if (near.state === 'shown' && near.fact) return near;
  const [use] = kind === 'name' && action !== 'removed' ? change.linesWith('added', key) : [];
  if (use && (near.state !== 'contradicted' || (action === 'used' && !near.rule)))
    return shownAt(use.file, use.line.number, `${quote(text)} is on a new line of ${quote(use.file.path, 200)}`);
  if (subject.certainty === 'unlikely' || isExplained(text, context.report)) return UNCHECKED;
  const match = recent ? await matcher(subject, whole, context) : near;
  if (match.state !== 'contradicted' || near.state !== 'contradicted' || limitFor(subject, whole.change))
    return UNCHECKED;
  // The branch as a whole does not show whether one of its own lines was taken out again.
  if (action === 'removed') return recent || request.at === undefined ? match : UNCHECKED;
  // A path in doubt may be misspelt, or lie in another repository.
  if (kind === 'path') return match.certainty === 'sure' ? match : UNCHECKED;
  if (match.rule === 'unfinished-code') return match;
  const isInNoCode = ['none', 'comment'].includes(traceOf(key, whole.change).trace);
  return isInNoCode && (await whole.search(key)).paths.length === 0 ? match : UNCHECKED;
}

const isMissing = ({ match }: { match: Match }): boolean => match.state === 'contradicted';

/** Checks whether the branch does what a request asks. `report` is the one that says so. */
export async function checkRequest(request: AddressedRequest, report: ResolvedReport): Promise<CheckedRequest> {
  const { path = '', suggested, at } = request;
  const subjects = request.subjects.filter(({ text }) => !isBranchName(text, report));
  if (subjects.length + suggested.length === 0) return { request, state: 'unchecked', matches: [] };
  const changes = changesOf(report);
  const context: ClaimContext = {
    report,
    claim: { line: 0, subjects },
    commits: [],
    backing: 'none',
  };
  const against = async (whole: Facts): Promise<CheckedRequest['matches']> => {
    const work = { whole, recent: await changes.since([at, whole.tip]) };
    if (suggested.length > 0) return [{ text: path, match: await matchSuggested(request, work) }];
    return mapAll(subjects, async (each) => ({
      text: each.text,
      match: await matchAsked(each, work, request, context),
    }));
  };
  const [then, head] = [await changes.branch(), await changes.head()];
  const matches = await against(head ?? then);
  if (matches.every(({ match }) => match.state === 'shown')) return { request, state: 'found', matches };
  // A later round of the review may have changed what was rightly done.
  const wasMissing = !head || at === undefined || (await against(then)).some(isMissing);
  const isExcused = !wasMissing || (request.isOnlyOne && (await namesOtherWork(report, subjects)));
  return { request, state: matches.some(isMissing) && !isExcused ? 'missing' : 'unchecked', matches };
}

/** Whether the reply has a confirmed claim about another name or file, and so says what it did instead. */
const namesOtherWork = async (report: ResolvedReport, asked: readonly Subject[]): Promise<boolean> =>
  [...(await matchReport(report)).values()]
    .flat()
    .some(
      ({ subject: { kind, text, action }, match }) =>
        (kind === 'path' || action !== 'changed') &&
        match.state === 'shown' &&
        asked.some((each) => each.kind === kind) &&
        !asked.some((each) => each.text === text),
    );

/** A request may name a kind of file in plain words. */
const KINDS_ASKED_FOR = { test: 'tests', document: 'documents' } as const;

/** Whether a change touches a request's file, or anything that it names. */
export const touchesRequest = (change: Change, { path = '', names, text }: Request): boolean =>
  [path, ...names].some((name) => change.find(name).length > 0) ||
  names
    .map(lookupKey)
    .some(
      (key) =>
        [change.linesWith('added', key), change.linesWith('removed', key), change.editedDefinitions(key)].flat()
          .length > 0,
    ) ||
  Object.entries(KINDS_ASKED_FOR).some(
    ([kind, words]) => isAbout(text, words) && change.files.some((file) => file.kind === kind),
  );
