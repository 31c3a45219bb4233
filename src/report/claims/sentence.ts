import { findCitations, type Located } from '../citations/find.js';
import { repositoryNamedIn } from '../citations/repository.js';
import { absentWords } from '../grammar/absence.js';
import { readStatement, type Statement } from '../grammar/statement.js';
import type { SubjectReading } from '../subjects/read.js';
import { absentPaths, changedPaths, listedUnder, readSubjects } from '../subjects/read.js';
import type { Listed } from '../subjects/setting.js';
import { type Decision, decide } from '../table.js';
import type { Citation, Claim, ClaimKind, Subject } from '../types.js';
import { is, mentions, type Word } from '../vocabulary/lexicon.js';
import { DESCRIBED } from './described.js';
import { DOUBT, doubtOfTokens } from './doubt.js';
import { namesRelease, saysEmpty } from './empty.js';
import { KIND } from './kind.js';
import { readOrder } from './order.js';
import { OWNERSHIP } from './ownership.js';
import type { Passage } from './passages.js';
import type { Topic } from './sections.js';
import type { Signs, Standing } from './signs.js';

/** What one sentence, item or row says, before its neighbours lend it their commits. */
export interface Assertion {
  /** Absent where it claims nothing. */
  kind?: ClaimKind;
  /** The row by which it is a claim in a description, though nowhere else. */
  described?: Decision;
  /** The paths and names in it, unless it is a plan, a check or a template's. */
  names: readonly string[];
  /** A template supplied its words. */
  isForm: boolean;
  asides: SubjectReading['asides'];
  said: Omit<Claim, 'scopes' | 'fallbacks' | 'list' | 'kind' | 'reason'>;
  /** The rows that decided it, with its kind last. */
  reasons: readonly Decision[];
  /** Every hex token in it, and those that it offers as its commits. */
  citations: Citation[];
  offered: Citation[];
  /** Its commit stands for the whole report: "Commit: a1b2c3d", "Pushed as a1b2c3d". */
  speaksForAll: boolean;
  /** Its commit stands for its section only. */
  speaksForSection: boolean;
  /** How well it could stand for a post that has no claim: a change in the present tense is best. */
  opening: 0 | 1 | 2;
  /** No verb in it says that work was done. */
  isRemark: boolean;
  isNarration: boolean;
  /** "It is not pushed yet" takes back the sentence before it. */
  withdrawsPrevious: boolean;
  /** What it passes on to the items under it. */
  topic?: Topic;
  repository?: string;
  listed?: Listed;
}

export interface Sentence {
  standing?: Standing;
  text: string;
  line: number;
  isItem: boolean;
  isMarkedDone: boolean;
  box?: Passage['box'];
  topic?: Topic;
  repository?: string;
  listed?: Listed;
  isNested?: boolean;
}

const NONE: readonly never[] = [];
/** "Latest commit: a1b2c3d - its subject". */
const STATES_COMMIT = /^(?:(?:latest|last|final|head) )?commit: `?[\da-f]{7,64}`? [-–—(]/i;
/** A template's words to whoever fills it in. */
const TO_CONTRIBUTOR =
  /^(?:please|make sure|be sure|thank you for|thanks for)\b|\byour (?:pr|pull request|commits?|changes)\b/i;
const TOPIC_OF_LEAD_IN: Partial<Record<Statement['stance'], Topic>> = {
  done: 'done',
  open: 'open',
  inspected: 'checks',
};

export function readSentence(sentence: Sentence): Assertion {
  const { text, line, isItem, isMarkedDone, box, topic } = sentence;
  const statement = readStatement(text);
  const { stance, words, verbs } = statement;
  const repository = repositoryNamedIn(text, words);
  const located = findCitations(text, line, { repository: sentence.repository ?? repository });
  const offered = offeredAmong(located, statement);
  const weighty = offered.filter(
    ({ citation, isSignOff }) =>
      citation.certainty === 'sure' ||
      (citation.certainty === 'doubtful' && (statement.isGeneric || (isSignOff && citation.cited.length === 7))),
  );
  const absent = stance === 'absent' ? absentPaths(statement) : [];
  const order = stance === 'open' || topic === 'open' ? undefined : readOrder(statement, located);
  const isForm =
    box === 'ticked'
      ? is(words[0], 'speaker') || topic === 'checks' || /applicable|appropriate|necessary|needed/.test(text)
      : /\b(?:where|if|as) (?:possible|applicable|appropriate|necessary)\b/.test(text);
  const about = readSubjects(statement, {
    isItem,
    isForm,
    isNested: sentence.isNested ?? false,
    listed: sentence.listed,
  });
  const signs: Signs = {
    statement,
    isItem,
    isMarkedDone,
    box,
    topic,
    cites: weighty.length > 0,
    signsWithHash: weighty.some(({ isSignOff }) => isSignOff),
    namesAbsentPath: absent.length > 0,
    order,
    subjects: about.subjects.filter(({ action }) => action !== 'mentioned'),
    hasChangeVerb: about.hasChangeVerb,
    standing: sentence.standing,
  };
  const decision = decide(KIND, signs);
  const kind = decision.outcome;
  const ownership = decide(OWNERSHIP, signs);
  const isWork = kind === 'work' || kind === 'overall' || kind === 'pushed';
  const description = kind ? undefined : decide(DESCRIBED, signs);
  const described = description?.outcome ? description : undefined;
  const doubt = isWork || described ? (signs.cites ? doubtOfTokens(signs, weighty) : decide(DOUBT, signs)) : undefined;
  // A description's own words are never excused, so they keep only the doubt that counts in a handoff.
  const certainty = isWork || doubt?.outcome === 'doubtful' ? doubt : undefined;
  const isTemplate =
    TO_CONTRIBUTOR.test(text) ||
    (box !== undefined && (isForm || (box === 'open' && (topic === 'checks' || is(words[0], 'speaker')))));
  const subjects = kind || described ? subjectsOf(kind, about.subjects) : NONE;
  return {
    kind,
    described,
    isForm: isTemplate,
    names: topic === 'checks' || box === 'open' || isTemplate ? NONE : about.names,
    asides: kind || described ? about.asides : NONE,
    reasons: [
      ...statement.reasons,
      ...(kind ? [ownership] : []),
      decision,
      ...(description && !described && about.hasChangeVerb ? [description] : []),
    ],
    said: {
      line,
      lastLine: line + text.split('\n').length - 1,
      text,
      paths: absent.length > 0 && kind !== 'work' ? absent : changedPaths(subjects),
      subjects,
      order,
      certainty: certainty?.outcome === 'sure' ? undefined : certainty,
      ownership: ownership.outcome,
      doneClauses: statement.doneClauses.length === 0 && isItem && isMarkedDone ? [text] : statement.doneClauses,
      saysCommitted: mentions(verbs, 'committed'),
      saysPushed: mentions(verbs, 'pushed'),
      saysTestsPass:
        statement.saysTestsPass ||
        (kind === 'tests' &&
          isMarkedDone &&
          mentions(words, 'tests') &&
          !/\bfail/i.test(text) &&
          subjects.every((each) => each.kind !== 'tests')),
      saysEmpty: saysEmpty(words) || (stance !== 'done' && namesRelease(words)),
    },
    citations: located.map(({ citation }) => citation),
    offered: kind || (stance !== 'open' && stance !== 'narrated') ? offered.map(({ citation }) => citation) : [],
    speaksForSection: isWork && STATES_COMMIT.test(text),
    speaksForAll: isWork && (statement.isGeneric || (mentions(verbs, 'pushed', 'committed') && !isItem && !order)),
    opening: topic === 'open' || topic === 'checks' || box === 'open' ? 0 : fitnessAsOpening(statement),
    withdrawsPrevious: statement.isWithdrawn && verbs.length === 0 && located.length === 0,
    isRemark: stance !== 'done',
    isNarration: stance === 'narrated',
    topic: /[:：]$/.test(text)
      ? (TOPIC_OF_LEAD_IN[stance] ?? (leadsToPlans(statement) ? 'open' : undefined))
      : undefined,
    repository,
    listed:
      /[:：]$/.test(text) || text.length < 40
        ? (listedUnder(text) ?? (/[:：]$/.test(text) ? about.lists : undefined))
        : undefined,
  };
}

/** "Files in the web app that need changes:" */
const leadsToPlans = ({ words }: Statement): boolean => is(words.at(-2), 'openHeading');

/** Beside a test result, a name is what was tested, unless it is said to be added. */
function subjectsOf(kind: ClaimKind | undefined, subjects: readonly Subject[]): readonly Subject[] {
  if (kind === 'absence') return NONE;
  return kind === 'tests'
    ? subjects.filter((subject) => ['ci', 'tests', 'scope'].includes(subject.kind) || subject.action === 'added')
    : subjects;
}

function offeredAmong(located: readonly Located[], { stance, absences, openClauses, text }: Statement): Located[] {
  const holds = (words: readonly Word[], at: number): boolean =>
    (words[0]?.start ?? 0) <= at && at < (words.at(-1)?.end ?? 0);
  if (stance === 'absent')
    return located.filter(({ start }) =>
      absences.some(
        (clause) => holds(absentWords(clause), start) || /^`?, which\b/.test(text.slice(start).replace(/^\w+/, '')),
      ),
    );
  const isPlanned = ({ start }: Located): boolean =>
    stance !== 'open' &&
    openClauses.some((clause) => holds(clause, start)) &&
    !/[(（]`?$/.test(text.slice(start - 2, start));
  const own = located.filter(({ citation }) => !citation.isReference);
  const unplanned = own.filter((each) => !isPlanned(each));
  // "Fixed the loop so that it can exit, in a1b2c3d" ends with its commit, whatever the last clause says.
  return unplanned.length === 0 && stance === 'done' ? own.filter(({ isSignOff }) => isSignOff) : unplanned;
}

function fitnessAsOpening({ stance, words, describing, denies, text }: Statement): Assertion['opening'] {
  const length = words.filter((word) => word.kind === 'word').length;
  if (is(words[0], 'stock') && length <= 8 && stance !== 'described') return 0;
  // "It is missing a check" finds fault, and describes no change.
  if (mentions(words, 'absent')) return 0;
  if (stance === 'described' && length >= 2) return describing.some((word) => is(word, 'now', 'describes')) ? 2 : 1;
  const isRemark = stance === 'plain' || (stance === 'open' && !denies && !text.endsWith('?'));
  return isRemark && length >= 3 ? 1 : 0;
}
