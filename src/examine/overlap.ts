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
  /** A factor for that score from the changed lines themselves, which cost more to find. */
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

/** Both shares are smoothed, so that one name, or one file, cannot decide. */
const share = (part: number, whole: number): number => Math.min(1, (part + 1) / (whole + 1));

/** The report's own words. Pasted output and the branch's name say nothing about what it describes. */
function wordsOf({ parsed: { lines, blocks }, target }: ResolvedReport): string {
  const own = [...lines];
  for (const { from, to } of blocks.values()) own.fill('', from - 1, to);
  return own.join('\n').replaceAll(target.branch, '');
}

/** A description speaks of the change throughout. Any other report does so only in its claims. */
function namesOf({ parsed, source, target, claims }: ResolvedReport): [text: string, line: number][] {
  const isDescription = source.kind === 'description' || source.kind === 'stdin';
  const claimed = new Set(claims.map(({ claim }) => claim.line));
  const isPlace = (text: string): boolean =>
    [target.branch, target.base?.name].some((name) => name?.includes(text) || text.endsWith(`/${name}`));
  return [...parsed.names]
    .filter(([text]) => (isPath(text) || TELLING.test(text)) && !NOT_TELLING.test(text))
    .filter(([text, line]) => (isDescription || claimed.has(line)) && !isPlace(text) && !target.isHandoffPath(text))
    .slice(0, MAX_NAMES);
}

/** It falls with the words of the changed lines that the report lacks, and grows with each of its names on such a line. */
function closenessOf(read: readonly Text[], said: ReadonlySet<string>, names: readonly string[]): number {
  const linesOf = ({ lines }: Side, changed?: readonly number[]): readonly string[] =>
    changed?.map((at) => lines()[at] ?? '') ?? lines();
  const changed = read
    .flatMap(({ before, after, diff }) => linesOf(before, diff()?.removed).concat(linesOf(after, diff()?.added)))
    .join('\n');
  const stems = [...stemsOf(changed)];
  const needles = names.map((text) => needleOf({ kind: 'name', text }));
  const hits = needles.filter(({ folded, word }) => folded.length >= LEAST_NAME_LENGTH && word.test(changed));
  const used = stems.filter((stem) => said.has(stem));
  return Math.sqrt(share(used.length, Math.min(stems.length, said.size)) * (hits.length + 1));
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
  const inCode = names.map(([text]) => text).filter((text) => !isPath(text));
  return { score, closeness: () => closenessOf(read, said, inCode), foreign, size: said.size, diff };
}
