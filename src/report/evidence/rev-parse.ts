import { type GitCommand, operands } from '../../text/git-command.js';
import type { Evidence } from '../types.js';
import { askedBranch } from './ls-remote.js';
import {
  branchOfRef,
  type OutputLine,
  type OutputReader,
  pastedCitation,
  type Segment,
  take,
  untaken,
} from './segment.js';

type Question = { asks: 'head' | 'other' } | { asks: 'rev-parse' | 'ls-remote'; ref?: string };

const BARE_HASH = /^([\da-f]{4,64})(?:\s+(?:[←#(✅✓]|<-).*)?$/i;
const LABELLED_HASH = /^(local(?: HEAD)?|HEAD|remote(?: HEAD)?|origin(?:\/\S+?)?)\s*[:=]?\s+`?([\da-f]{7,64})`?$/i;

function questionsOf(command: GitCommand): Question[] {
  if (command.name === 'ls-remote') return command.pipe ? [{ asks: 'ls-remote', ref: askedBranch(command) }] : [];
  if (command.name === 'merge-base') return [{ asks: 'other' }];
  if (command.name !== 'rev-parse' || command.args.includes('--abbrev-ref')) return [];
  return operands(command).map((revision): Question => {
    if (/^(?:HEAD|@)$/.test(revision)) return { asks: 'head' };
    if (/@\{(?:u|upstream|push)\}$|^FETCH_HEAD$|^\w+\/\$/.test(revision)) return { asks: 'rev-parse' };
    return revision.includes('/') && !/[~^:]/.test(revision)
      ? { asks: 'rev-parse', ref: branchOfRef(revision) }
      : { asks: 'other' };
  });
}

/** Guesses the command for bare hashes: one full hash is HEAD, and a second is its upstream. */
function impliedQuestions(segment: Segment, answers: readonly OutputLine[]): Question[] {
  const isEvidence = segment.isCode || segment.output.some((output) => output.isTaken);
  const isFull = answers.every((output) => /^[\da-f]{40}\b/i.test(output.text));
  const isPair = answers.length === 2 && answers[0]?.line === (answers[1]?.line ?? 0) - 1;
  if (!isEvidence || !isFull || segment.commands.some(({ name }) => name !== 'prove')) return [];
  if (isPair) return [{ asks: 'head' }, { asks: 'rev-parse' }];
  return answers.length === 1 && segment.output.some((output) => output.isTaken) ? [{ asks: 'head' }] : [];
}

/** Hashes that stand alone on a line, matched in order with the revisions that the commands ask for. */
export const readRevParse: OutputReader = (segment) => {
  const lines = untaken(segment);
  const shortest = segment.commands.some(({ args }) => args.some((arg) => arg.startsWith('--short'))) ? 4 : 7;
  const answers = lines.filter((output) => (BARE_HASH.exec(output.text)?.[1]?.length ?? 0) >= shortest);
  const asked = segment.commands.flatMap(questionsOf);
  const questions = asked.length > 0 ? asked : impliedQuestions(segment, answers);
  const found: Evidence[] = [];
  for (const [at, question] of questions.entries()) {
    const output = answers[at];
    if (!output) break;
    const place = take(output);
    const commit = pastedCitation(BARE_HASH.exec(output.text)?.[1] ?? '', output);
    if (question.asks === 'head') found.push({ kind: 'head', commit, ...place });
    else if ('ref' in question || question.asks === 'rev-parse')
      found.push({ kind: 'proof', via: question.asks, ref: question.ref, commit, ...place });
  }
  // Scripts echo a label before each hash. Without the command, that would only be prose.
  if (!segment.mentionsRevParse) return found;
  for (const output of untaken(segment)) {
    const [, label = '', hash] = LABELLED_HASH.exec(output.text.replace('=', '= ')) ?? [];
    if (!hash) continue;
    const item = { commit: pastedCitation(hash, output), ...take(output) };
    if (/^(?:local|HEAD)/i.test(label)) found.push({ kind: 'head', ...item });
    else found.push({ kind: 'proof', via: 'rev-parse', ref: label.includes('/') ? label : undefined, ...item });
  }
  return found;
};
