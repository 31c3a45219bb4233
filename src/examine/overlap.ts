import { unique } from '../collections.js';
import type { Diff, Side, Text } from '../resolve/diff.js';
import { fold } from '../resolve/diff.js';
import type { ResolvedReport } from '../resolve/types.js';
import { hasFileName } from '../text/file-kinds.js';
import { groundsOf } from './grounds.js';
import { isIn, needleOf } from './names.js';

/** How much a report and the change have in common. */
export interface Overlap {
  /** From 0 to 1: the share of its names that the changed files hold, times the share of their names that it uses. */
  score: number;
  /** A factor for that score from its subjects and the changed lines themselves, which cost more to find. */
  closeness(): number;
  /** The names that no changed file holds, each with its line. */
  foreign: readonly { text: string; line: number }[];
  /** How many different words it has. */
  size: number;
  diff: Diff;
}

/** A name of one plain word is in most files. An error's name is what the change answers, and some come with templates. */
const TELLING = /[a-z\d][A-Z]|[A-Za-z\d][_-][A-Za-z]/;
const NOT_TELLING =
  /(?:Error|Exception|Warning|(?:CONTRIBUTING|CODE_OF_CONDUCT|SECURITY)\.md|_here)$|^(?:SemVer|GitHub|node_modules)$/;
const MAX_NAMES = 300;
/** A report need not speak of more of the changed files than this. */
const ENOUGH_FILE_WORDS = 4;

/** A shorter name is on a changed line by chance. */
const LEAST_NAME_LENGTH = 8;

const isPath = (text: string): boolean => hasFileName(text) || text.endsWith('/');

function stemsOf(text: string): Set<string> {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, '$1 $2').toLowerCase();
  const stems = new Set<string>();
  for (const [word] of spaced.matchAll(/[a-z]{4,}/g)) stems.add(word.replace(/(?:ing|ed|es|s|e)$/, '').slice(0, 7));
  return stems;
}

/** Shares are smoothed, so that one name, or one file, cannot decide. */
const share = (part: number, whole: number): number => Math.min(1, (part + 1) / (whole + 1));
const shareOf = (texts: readonly string[], holds: (text: string) => boolean): number =>
  share(texts.filter(holds).length, texts.length);

/** The report's own words. Pasted output and the branch's name say nothing about what it describes. */
function wordsOf({ parsed: { lines, blocks }, target }: ResolvedReport): string {
  const own = [...lines];
  for (const { from, to } of blocks.values()) own.fill('', from - 1, to);
  return own.join('\n').replaceAll(target.branch, '');
}

/** A description speaks of the change throughout. Any other report does so only in its claims. */
export const speaksThroughout = ({ source }: ResolvedReport): boolean =>
  source.kind === 'description' || source.kind === 'stdin';

const isPlace = ({ target }: ResolvedReport, text: string): boolean =>
  [target.branch, target.base?.name].some((name) => name?.includes(text) || text.endsWith(`/${name}`)) ||
  target.isHandoffPath(text);

/** A name that links to a page is one of something elsewhere, such as a linter's rule. */
function namesOf(report: ResolvedReport): [text: string, line: number][] {
  const claimed = new Set(report.claims.map(({ claim }) => claim.line));
  return [...report.parsed.names]
    .filter(([text]) => (isPath(text) || TELLING.test(text)) && !NOT_TELLING.test(text))
    .filter(([text, line]) => !report.parsed.lines[line - 1]?.includes(`[\`${text}\`](http`) || isPath(text))
    .filter(([text, line]) => (speaksThroughout(report) || claimed.has(line)) && !isPlace(report, text))
    .slice(0, MAX_NAMES);
}

const subjectsOf = (report: ResolvedReport): string[] =>
  report.claims
    .flatMap(({ claim }) => claim.subjects)
    .filter(({ kind, text }) => (kind === 'name' || kind === 'path') && !isPlace(report, text))
    .map(({ text }) => text)
    .slice(0, MAX_NAMES);

/** What it sets as code. A hash or a branch is no part of the change. */
function spansOf(report: ResolvedReport): string[] {
  const text = speaksThroughout(report) ? wordsOf(report) : report.claims.map(({ claim }) => claim.text).join('\n');
  const spans = unique([...text.matchAll(/`([^`\n]{3,80})`/g)].map(([, span = '']) => span));
  return spans.filter((span) => !/^[\da-f]{7,64}$/.test(span) && !isPlace(report, span)).slice(0, MAX_NAMES);
}

function changedLinesOf(read: readonly Text[]): string {
  const linesOf = ({ lines }: Side, changed?: readonly number[]): readonly string[] =>
    changed?.map((at) => lines()[at] ?? '') ?? lines();
  return read
    .flatMap(({ before, after, diff }) => linesOf(before, diff()?.removed).concat(linesOf(after, diff()?.added)))
    .join('\n');
}

/** Nothing where the change cannot be read whole, or the work may lie outside it. */
export async function overlapOf(report: ResolvedReport): Promise<Overlap | undefined> {
  const names = namesOf(report);
  const claim = report.claims.find((each) => each.claim.kind === 'work' || each.claim.kind === 'overall');
  const grounds = claim && names.length > 0 && !report.handoff ? await groundsOf(report, claim) : undefined;
  const diff = grounds?.isComplete ? await grounds.whole() : undefined;
  const { read = [], limit } = (await diff?.texts()) ?? {};
  if (!diff || limit || read.length === 0) return undefined;
  const isFound = (text: string): boolean => {
    const needle = needleOf({ kind: isPath(text) ? 'path' : 'name', text });
    return (
      (isPath(text) && diff.find(text).length > 0) ||
      read.some((each) => isIn(each, needle)) ||
      diff.files.some(({ path }) => fold(path).includes(needle.folded))
    );
  };
  const foreign = names.filter(([text]) => !isFound(text)).map(([text, line]) => ({ text, line }));
  const said = stemsOf(wordsOf(report));
  const ofFiles = [...stemsOf(diff.files.map(({ path }) => path.replace(/^.*\/|\.\w+$/g, '')).join(' '))];
  const used = ofFiles.filter((stem) => said.has(stem));
  const score =
    share(names.length - foreign.length, names.length) *
    share(used.length, Math.min(ofFiles.length, ENOUGH_FILE_WORDS));
  const closeness = (): number => {
    const changed = changedLinesOf(read);
    const stems = [...stemsOf(changed)];
    const hits = names.filter(([text]) => {
      if (isPath(text)) return diff.find(text).length > 0;
      const { folded, word } = needleOf({ kind: 'name', text });
      return folded.length >= LEAST_NAME_LENGTH && word.test(changed);
    });
    return (
      share(stems.filter((stem) => said.has(stem)).length, Math.min(stems.length, said.size)) *
      shareOf(subjectsOf(report), isFound) *
      shareOf(spansOf(report), (span) => changed.includes(span)) *
      (hits.length + 1)
    );
  };
  return { score, closeness, foreign, size: said.size, diff };
}
