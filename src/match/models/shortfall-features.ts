import { Change } from '../../change/change.js';
import { groupBy, unique } from '../../collections.js';
import { stemsOfClaims, type Terms } from '../../report/terms.js';
import { isAbout } from '../../report/topics.js';
import type { Claim, Subject } from '../../report/types.js';
import { hasFileName, isSourcePath } from '../../text/file-kinds.js';
import { DOCUMENTS } from '../../text/path.js';
import { isDistinctive, lookupKey } from '../spelling.js';
import type { Features, Rarity } from './model.js';
import { logShare, sharedWeight, union, weightOf, wordsOf } from './overlap.js';
import { reportFeatures } from './report-features.js';

/** Where a change has a name: on a changed line of its source, elsewhere in those files, only in other files, or nowhere. */
type Presence = 'changed' | 'held' | 'data' | 'tested' | 'told' | 'absent';

export interface ReportedName {
  text: string;
  line: number;
  /** Absent where it stands outside the claims, as in the account of a bug. */
  claim?: Claim;
  /** How directly the report claims that it is in the change. */
  role: 'subject' | 'object' | 'mention' | 'background';
  presence: Presence;
}

const MAX_NAMES = 200;

const isChangelog = (path: string): boolean => DOCUMENTS.get('CHANGELOG')?.test(path) ?? false;

function presenceOf(text: string, change: Change): Presence {
  if (isSourcePath(text)) return change.find(text).length > 0 ? 'changed' : 'absent';
  const key = lookupKey(text);
  const holders = change.mentioning(key);
  const sources = holders.filter((file) => file.kind === 'source');
  if (sources.some((file) => wordsOf(file).touches(key) || file.status !== 'modified')) return 'changed';
  if (sources.length > 0) return 'held';
  const tests = holders.filter((file) => file.kind === 'test');
  if (
    tests.some(({ before, after }) =>
      (after ?? before)?.definitionsOf(key).some((each) => each.kind !== 'key' && each.kind !== 'suite'),
    )
  )
    return 'changed';
  if (holders.some((file) => file.kind === 'data')) return 'data';
  return tests.length > 0 ? 'tested' : holders.length > 0 ? 'told' : 'absent';
}

const ROLES = ['subject', 'object', 'mention', 'background'] as const;

const roleOf = ({ action, certainty }: Subject): ReportedName['role'] =>
  action === 'mentioned'
    ? certainty === 'unlikely'
      ? 'mention'
      : 'object'
    : certainty === 'unlikely'
      ? 'object'
      : 'subject';

/** A report's distinctive names and source files, each once, the plainest first. */
export function namedIn({ names }: Terms, claims: readonly Claim[], change: Change): ReportedName[] {
  const all: Omit<ReportedName, 'presence'>[] = [
    ...claims.flatMap((claim) =>
      claim.subjects
        .filter(({ kind }) => kind === 'name' || kind === 'path')
        .map((subject) => ({ text: subject.text, line: claim.line, claim, role: roleOf(subject) })),
    ),
    ...[...names].map(([text, line]) => ({ text, line, role: 'background' as const })),
  ];
  const telling = all
    .filter(({ text }) => (hasFileName(text) || text.endsWith('/') ? isSourcePath(text) : isDistinctive(text)))
    .sort((one, other) => ROLES.indexOf(one.role) - ROLES.indexOf(other.role));
  return [...groupBy(telling, ({ text }) => text).values()]
    .slice(0, MAX_NAMES)
    .flatMap(([named]) => (named ? { ...named, presence: presenceOf(named.text, change) } : []));
}

export const isLacking = ({ presence }: ReportedName): boolean =>
  presence === 'absent' || presence === 'told' || presence === 'tested';

/** The features for the model that tells whether a change lacks part of the code that its report describes. */
export function shortfallFeatures(terms: Terms, claims: readonly Claim[], change: Change, rarity: Rarity): Features {
  const named = namedIn(terms, claims, change);
  const of = (kind: string): Change['files'] => change.files.filter((file) => file.kind === kind);
  const [sources, tests] = [of('source'), of('test')];
  const isOfTests = (claim?: Claim): boolean => isAbout(claim?.text, 'tests') || isAbout(claim?.text, 'documents');
  const count = (holds: (each: ReportedName) => boolean): number => Math.log1p(named.filter(holds).length);
  const counts = (['changed', 'held', 'data', 'tested', 'told', 'absent'] as const).flatMap((presence) =>
    ROLES.map((role) => [`${role}.${presence}`, count((each) => each.presence === presence && each.role === role)]),
  );
  const said = stemsOfClaims(claims.filter((claim) => !isOfTests(claim)));
  const inSource = union(sources.map((file) => wordsOf(file).stems));
  const inTests = union(tests.map((file) => wordsOf(file).stems));
  const lines = (files: Change['files']): number =>
    Math.log1p(files.reduce((sum, file) => sum + file.added.length + file.removed.length, 0));
  const ofSource = reportFeatures(
    terms,
    new Change(change.files.filter(({ kind }) => kind === 'source' || kind === 'data')),
    rarity,
  );
  const ofAll = reportFeatures(terms, change, rarity);
  const lacking = named.filter(isLacking);
  return {
    ...Object.fromEntries(counts),
    absentPaths: count(({ presence, text }) => presence === 'absent' && isSourcePath(text)),
    lackingOutsideTests: count((each) => isLacking(each) && !isOfTests(each.claim)),
    firstIsLacking: Number(
      named.length > 0 && isLacking(named.reduce((one, other) => (other.line < one.line ? other : one))),
    ),
    lackingShare: lacking.length / (named.length + 1),
    lackingClaims: Math.log1p(unique(lacking.map(({ claim }) => claim)).length),
    hasSource: Number(sources.length > 0),
    hasOnlyTests: Number(sources.length === 0 && tests.length > 0),
    testedWithoutSource: sources.length === 0 ? count(({ presence }) => presence === 'tested') : 0,
    hasOnlyNotes: Number(change.files.every(({ kind, path }) => kind === 'test' || isChangelog(path))),
    hasChangelog: Number(sources.length === 0 && change.files.some(({ path }) => isChangelog(path))),
    claimsWithoutSource:
      sources.length === 0 && tests.length > 0 ? Math.log1p(claims.filter((claim) => !isOfTests(claim)).length) : 0,
    opensWithoutSource: Number(
      sources.length === 0 && tests.length > 0 && !terms.opening.has('test') && !terms.opening.has('flak'),
    ),
    sourceLines: lines(sources),
    testLines: lines(tests),
    dataLines: lines(of('data')),
    documentLines: lines(of('document')),
    claimsOfTests: claims.filter(isOfTests).length / (claims.length + 1),
    opensWithTests: Number(['test', 'flak', 'doc'].some((stem) => terms.opening.has(stem))),
    claimsInSource: logShare(sharedWeight(said, inSource, rarity), weightOf(said, rarity)),
    claimsOnlyInTests: Math.log1p(
      sharedWeight(
        [...said].filter((stem) => !inSource.has(stem)),
        inTests,
        rarity,
      ),
    ),
    ...Object.fromEntries(
      ['reportInChange', 'cosine', 'pairShare', 'changedSpans', 'otherSpans', 'foreignNames', 'reportInFiles'].map(
        (name) => [`${name}OfSource`, ofSource[name]],
      ),
    ),
    ...Object.fromEntries(
      [
        'reportSize',
        'reportInChange',
        'reportInFiles',
        'foreignNames',
        'otherSpans',
        'dependencyShare',
        'dataShare',
      ].map((name) => [name, ofAll[name]]),
    ),
  };
}
