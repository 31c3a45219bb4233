import { basename } from 'node:path';
import type { Change, ChangedFile } from '../change/change.js';
import { isCodeKind, kindOf } from '../change/kinds.js';
import { memoisedWeakly } from '../collections.js';
import { onBranch, type ResolvedReport, type Target } from '../history/types.js';
import { containsText, type Terms, termsOf } from '../report/terms.js';
import type { Report } from '../report/types.js';
import { isSourcePath } from '../text/file-kinds.js';
import { changesOf, isWholeReport } from './facts.js';
import type { Fit } from './models/fit.js';

/** The models were fitted on no shorter report, so they are not used on one. */
const LEAST_WORDS = 12;

export const termsFor = (reports: readonly Report[], { branch, base, isHandoffPath }: Target): Terms =>
  termsOf(
    reports,
    (text) => [branch, base?.name].some((name) => name === text || text.endsWith(`/${name}`)) || isHandoffPath(text),
  );

const VERSION = /\d+\.\d+\.\d+/g;

/** Whether the change only bumps versions. Its description then lists what comes with them, which is not in the diff. */
function isRelease({ files }: Change, terms: Terms): boolean {
  const versions = files
    .filter(({ kind }) => isCodeKind(kind))
    .flatMap(({ added, removed }) => [...added, ...removed])
    .map((line) => line.text.match(VERSION) ?? []);
  return versions.every(({ length }) => length > 0) && versions.flat().some((version) => containsText(terms, version));
}

/** How well a description fits its change. Undefined if either may be partial, or the change cannot be read whole. */
export const fitOf = memoisedWeakly(async (report: ResolvedReport): Promise<Fit | undefined> => {
  const { target, locations } = report;
  const claims = report.claims.filter(({ claim }) => claim.kind === 'work' || claim.kind === 'overall');
  const isPlaced = claims.some(({ commits }) => commits.every((citation) => onBranch(locations.get(citation))));
  if (!target.head || !isPlaced || !isWholeReport(report) || !(await changesOf(report).isComplete())) return undefined;
  const terms = termsFor([report.parsed], target);
  if (terms.stems.size < LEAST_WORDS) return undefined;
  const { change } = await changesOf(report).branch();
  // An unread file matters where it is code, or where the report is about it.
  const matters = ({ limit, path }: ChangedFile): boolean =>
    limit !== undefined && (isSourcePath(path) ? kindOf(path) !== 'generated' : containsText(terms, basename(path)));
  const isUnread = change.files.every(({ isOpaque, limit }) => isOpaque || limit) || change.files.some(matters);
  if (isUnread || change.inBase.length > 0) return undefined;
  if (isRelease(change, terms)) return undefined;
  const { scoreDescription } = await import('./models/fit.js');
  return scoreDescription(
    terms,
    claims.map(({ claim }) => claim),
    change,
  );
});
