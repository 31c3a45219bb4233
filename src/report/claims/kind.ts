import type { ClaimKind, Ownership } from '../types.js';
import { is, mentions } from '../vocabulary/lexicon.js';
import { isOfWork } from './absence.js';
import type { Passage } from './passages.js';
import type { Topic } from './sections.js';
import type { Stance, Statement } from './statement.js';
import { namesOnlyCheck, namesWorkFirst } from './test-results.js';
import { looksLikePast } from './verbs.js';

/** A statement in its place. */
export interface Signs {
  statement: Statement;
  isItem: boolean;
  box?: Passage['box'];
  topic?: Topic;
  /** A tick, a label or a heading says that it is done. */
  isMarkedDone: boolean;
  /** It has a hash that is not background. */
  cites: boolean;
  /** That hash stands where an author signs off: "(a1b2c3d)", "as of a1b2c3d". */
  signsWithHash: boolean;
  namesAbsentPath: boolean;
}

const isDelivery = ({ statement }: Signs): boolean => mentions(statement.verbs, 'pushed', 'committed');
const opener = ({ statement }: Signs) => statement.words.find((word) => word.kind !== 'mark');

function isEnglish({ words }: Statement): boolean {
  const spelt = words.filter((word) => word.kind === 'word');
  return (
    spelt.filter(({ senses }) => senses.some(({ language }) => language.subjectPrecedesVerb)).length * 3 >= spelt.length
  );
}

/** Without a verb or a mark, an item can still be a claim by its form, and a sentence by its hash. */
function unmarked(signs: Signs): ClaimKind | undefined {
  const { statement, isItem, isMarkedDone, cites, signsWithHash } = signs;
  if (isMarkedDone && namesOnlyCheck(statement.words) && !cites) return 'tests';
  if (isMarkedDone) return isItem || !/[:：]$/.test(statement.text) ? 'work' : undefined;
  const first = opener(signs);
  if (
    isItem &&
    (looksLikePast(first) ||
      (first !== undefined && statement.describing.includes(first) && /^[a-z]+s$/.test(first.text)))
  )
    return 'work';
  if (!cites || mentions(statement.words, 'background') || is(first, 'bystander')) return undefined;
  // In English a hash can be told to be in passing. In any other language it is checked.
  return isItem || signsWithHash || statement.stance === 'described' || !isEnglish(statement) ? 'work' : undefined;
}

const BY_STANCE: Record<Stance, (signs: Signs) => ClaimKind | undefined> = {
  done: (signs) => {
    if (!signs.statement.isGeneric) return 'work';
    return isDelivery(signs) && !mentions(signs.statement.verbs, 'changed') ? 'pushed' : 'overall';
  },
  absent: (signs) => {
    if (signs.isMarkedDone) return unmarked(signs);
    return signs.cites || signs.namesAbsentPath || isOfWork(signs.statement.absences) ? 'absence' : undefined;
  },
  // "Retries when the call will fail" under Completed holds a modal verb and is done all the same.
  open: ({ statement, isMarkedDone, isItem, cites }) =>
    isMarkedDone && (cites || (isItem && !statement.denies)) && !/[?:]$/.test(statement.text) ? 'work' : undefined,
  narrated: ({ isMarkedDone, isItem, cites }) => (isMarkedDone || (isItem && cites) ? 'work' : undefined),
  tested: ({ statement, isMarkedDone, cites }) =>
    (isMarkedDone || cites) && namesWorkFirst(statement.words) ? 'work' : 'tests',
  inspected: ({ statement, isMarkedDone, isItem, cites }) => {
    if (cites && (isMarkedDone || isItem)) return isMarkedDone ? 'work' : 'tests';
    return isMarkedDone && namesOnlyCheck(statement.words) ? 'tests' : undefined;
  },
  described: unmarked,
  plain: unmarked,
};

export function kindOf(signs: Signs): ClaimKind | undefined {
  const { statement, isItem, box, topic, cites } = signs;
  const { stance } = statement;
  if (box === 'open' || !opener(signs)) return undefined;
  const isCommitField =
    cites && statement.isGeneric && stance !== 'open' && stance !== 'absent' && stance !== 'narrated';
  if (topic === 'open' && box !== 'ticked') {
    // Plans and decisions claim nothing, but a report often closes with "Pushed as …" under its last heading.
    const isAside = stance === 'done' && (isItem ? isDelivery(signs) && cites : isDelivery(signs) || cites);
    if (!isAside && (isItem || !isCommitField)) return undefined;
  }
  if (isCommitField && !isDelivery(signs)) return 'overall';
  const isOwnWork = stance === 'done' && (cites || statement.isGeneric || statement.readings.has('mine'));
  if (topic === 'checks' && !isOwnWork && stance !== 'absent')
    return statement.saysTestsPass || box === 'ticked' ? 'tests' : undefined;
  return BY_STANCE[stance](signs);
}

export function ownershipOf(signs: Signs): Ownership {
  const { statement, isItem, box, isMarkedDone, cites, signsWithHash } = signs;
  const { stance, readings } = statement;
  if (stance === 'absent' && mentions(statement.words, 'neverDelivered')) return 'stated';
  if (stance === 'absent') return cites || isOfWork(statement.absences) ? 'likely' : 'possible';
  if (stance === 'done') {
    if (readings.has('mine') || isDelivery(signs)) return 'stated';
    return cites && (readings.has('direct') || signsWithHash)
      ? 'cited'
      : statement.verbs.every(looksLikePast) && !cites
        ? 'possible'
        : 'likely';
  }
  if (stance === 'narrated' || stance === 'inspected') return 'possible';
  if (cites && statement.isGeneric) return 'cited';
  const first = opener(signs);
  const namesChange = is(first, 'imperative') || (isItem && looksLikePast(first));
  const isUnderDone = isMarkedDone && box === undefined;
  return isUnderDone ||
    (namesChange && (isMarkedDone || looksLikePast(first))) ||
    (cites && (signsWithHash || isMarkedDone || stance === 'described' || !isEnglish(statement)))
    ? 'likely'
    : 'possible';
}
