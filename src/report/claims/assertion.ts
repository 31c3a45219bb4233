import { findCitations, type Located, repositoryNamedIn } from '../citations.js';
import type { Citation, Claim, ClaimKind } from '../types.js';
import { is, mentions, scan } from '../vocabulary/lexicon.js';
import { readOrder } from './order.js';
import { type Passage, sentencesOf } from './passages.js';
import { absentPaths, absentWords, changedPaths } from './paths.js';
import { OPEN_MARK, splitLabel, TICK, type Topic, topicOf, topicOfLabel } from './sections.js';
import { looksLikePast, readStatement, type Statement } from './statement.js';

/** What one sentence, item or row says, before its neighbours lend it their commits. */
export interface Assertion extends Omit<Claim, 'scopes' | 'fallbacks' | 'list' | 'kind'> {
  /** Absent where it claims nothing. */
  kind?: ClaimKind;
  /** Every hex token in it. */
  citations: Citation[];
  /** Those that it offers as its commits. */
  offered: Citation[];
  /** Its commit stands for the whole report: "Commit: a1b2c3d", "Pushed as a1b2c3d". */
  speaksForAll: boolean;
  /** It could describe finished work, though it does not say so. */
  mayOpen: boolean;
  /** The topic and repository that it passes on to the items under it. */
  topic?: Topic;
  repository?: string;
}

export interface Surroundings {
  topic?: Topic;
  repository?: string;
}

/** One assertion for each sentence of a paragraph, and one for a whole item, row or heading. */
export function assertionsOf(passage: Passage, around: Surroundings): Assertion[] {
  if (passage.cells) return [readRow(passage, around)];
  const assertions: Assertion[] = [];
  let topic = around.topic;
  for (const { text, line } of sentencesOf(passage)) {
    const label = splitLabel(text);
    const labelled = label && topicOfLabel(label.label);
    if (label && line !== assertions.at(-1)?.line) topic = labelled ?? around.topic;
    const isFirst = assertions.length === 0;
    const sentence = { text, line, isItem: passage.kind === 'item' && isFirst, box: passage.box, isFirst };
    const assertion = readSentence(sentence, { ...around, topic }, labelled === 'done' && label?.rest !== '');
    assertion.topic = labelled ?? assertion.topic;
    assertions.push(assertion);
  }
  if (passage.kind === 'paragraph') return assertions;
  const absences = assertions.filter((each) => each.kind === 'absence');
  const others = assertions.filter((each) => each.kind !== 'absence');
  return others.length > 0 ? [merge(others, passage), ...absences] : absences;
}

interface Sentence {
  text: string;
  line: number;
  isItem: boolean;
  isFirst: boolean;
  box?: Passage['box'];
}

function readSentence(sentence: Sentence, around: Surroundings, isLabelledDone: boolean): Assertion {
  const { text, line } = sentence;
  const statement = readStatement(text);
  const repository = repositoryNamedIn(text, statement.stance === 'done' ? [] : statement.words);
  const located = findCitations(text, line, { repository: around.repository ?? repository });
  const order = statement.stance === 'open' ? undefined : readOrder(statement, located);
  const offered = offeredCitations(statement, located);
  const isDone = isLabelledDone || sentence.box === 'ticked' || (around.topic === 'done' && sentence.isFirst);
  const cites = offered.some(
    (citation) => citation.certainty === 'sure' || (statement.isGeneric && citation.certainty === 'doubtful'),
  );
  const kind = order ? 'work' : kindOf(statement, sentence, around.topic, { isDone, cites });
  const isDelivery = mentions(statement.verbs, 'pushed', 'committed');
  const isLeadIn = /[:：]$/.test(text);
  return {
    kind,
    line,
    lastLine: line + text.split('\n').length - 1,
    text,
    citations: located.map(({ citation }) => citation),
    offered: kind || statement.stance !== 'open' ? offered : [],
    paths: kind === 'absence' ? absentPaths(statement) : kind === 'work' ? changedPaths(statement) : [],
    order,
    voice: voiceOf(statement, sentence, isDone),
    saysDone: statement.stance === 'done',
    describes: statement.stance === 'described',
    saysPushed: mentions(statement.verbs, 'pushed'),
    saysTestsPass: statement.saysTestsPass || (kind === 'tests' && isDone && /test|\bci\b/i.test(text)),
    saysEmpty: mentions(statement.words, 'empty'),
    speaksForAll:
      kind !== undefined &&
      kind !== 'absence' &&
      kind !== 'tests' &&
      (statement.isGeneric || (isDelivery && !sentence.isItem && !order)),
    mayOpen: around.topic !== 'open' && around.topic !== 'checks' && sentence.box !== 'open' && mayOpen(statement),
    topic: isLeadIn
      ? statement.stance === 'done'
        ? 'done'
        : statement.stance === 'open'
          ? 'open'
          : undefined
      : undefined,
    repository,
  };
}

function offeredCitations(statement: Statement, located: readonly Located[]): Citation[] {
  const spans = statement.stance === 'absent' ? statement.absences.flatMap(absentWords) : undefined;
  const isOffered = ({ citation, start }: Located): boolean =>
    spans
      ? spans.some((word) => word.start <= start && start < word.end)
      : !citation.isReference &&
        (statement.stance === 'open' ||
          !statement.openSpans.some(
            ([from, to]) => from <= start && start < to && !/[(（]`?$/.test(statement.text.slice(start - 2, start)),
          ));
  return located.filter(isOffered).map(({ citation }) => citation);
}

interface Marks {
  /** A tick, a label or a heading says that it is done. */
  isDone: boolean;
  cites: boolean;
}

function kindOf(
  statement: Statement,
  sentence: Sentence,
  topic: Topic | undefined,
  { isDone, cites }: Marks,
): ClaimKind | undefined {
  const { stance, words, verbs } = statement;
  if (sentence.box === 'open' || !words.some((word) => word.kind !== 'mark')) return undefined;
  if (stance === 'absent' && !isDone)
    return topic !== 'open' && namesAbsentWork(statement, cites) ? 'absence' : undefined;
  const isDelivery = mentions(verbs, 'pushed', 'committed');
  const isCommitField = cites && statement.isGeneric && stance !== 'open';
  if (topic === 'open' && sentence.box !== 'ticked') {
    const isAside = stance === 'done' && (sentence.isItem ? isDelivery && cites : isDelivery || cites);
    if (!isAside && !(isCommitField && !sentence.isItem)) return undefined;
  }
  if (stance === 'open')
    return isDone && (cites || !statement.denies) && !/[?:]$/.test(sentence.text) && (sentence.isItem || cites)
      ? 'work'
      : undefined;
  if (isCommitField && !isDelivery) return 'overall';
  if (stance === 'done' && statement.isGeneric) return isDelivery && !mentions(verbs, 'changed') ? 'pushed' : 'overall';
  if (topic === 'checks' && !(stance === 'done' && (cites || statement.voice === 'first-person'))) {
    return statement.saysTestsPass || sentence.box === 'ticked' ? 'tests' : undefined;
  }
  if (stance === 'done') return 'work';
  if (stance === 'tested') return isWorkWithTests(statement, isDone, cites) ? 'work' : 'tests';
  if (stance === 'inspected') return cites && isDone ? 'work' : isDone && isCheck(statement) ? 'tests' : undefined;
  if (isDone)
    return isCheck(statement) && !cites
      ? 'tests'
      : /[:：]$/.test(sentence.text) && !sentence.isItem
        ? undefined
        : 'work';
  const first = words.find((word) => word.kind !== 'mark');
  if (
    sentence.isItem &&
    (looksLikePast(first) ||
      (stance === 'described' && is(first, 'describes') && first?.senses[0]?.language.subjectPrecedesVerb))
  )
    return 'work';
  return cites && !mentions(words, 'background', 'reviewing') && !is(first, 'bystander') ? 'work' : undefined;
}

/** "Export button, tests pass" under Completed is work; "All 48 tests pass" is only a result. */
function isWorkWithTests({ words }: Statement, isDone: boolean, cites: boolean): boolean {
  const mark = words.findIndex((word) => /^[,;(—-]$/.test(word.text));
  const head = mark > 0 ? words.slice(0, mark) : [];
  return (
    (isDone || cites) &&
    head.length > 0 &&
    !mentions(head, 'tests', 'passing', 'inspected') &&
    !isCommand(head[0]?.text ?? '')
  );
}

const isCommand = (text: string): boolean => /^`[^`]* |^(?:npm|npx|pnpm|yarn|cargo|make|pytest|git)$/.test(text);

/** "✅ `npm run lint`", "✅ Build". */
function isCheck({ words }: Statement): boolean {
  const content = words.filter((word) => word.kind !== 'mark');
  const isOnlyChecks = content.every(
    (word) =>
      is(word, 'tests', 'passing', 'finished', 'inspected', 'filler', 'determiner', 'conjunction') ||
      /^(?:\d|unit|integration|type|full|no|errors?|warnings?)/.test(word.text),
  );
  return (
    (isCommand(content[0]?.text ?? '') && !mentions(content, 'changed') && content.length <= 6) ||
    (isOnlyChecks && mentions(content, 'tests'))
  );
}

function namesAbsentWork(statement: Statement, cites: boolean): boolean {
  const isAboutHistory = statement.absences.some((clause) =>
    clause.some((word) => is(word, 'absent') && /committed|pushed|survive|landed/.test(word.text)),
  );
  return (
    cites ||
    isAboutHistory ||
    absentPaths(statement).length > 0 ||
    statement.absences.some((clause) => mentions(clause, 'work'))
  );
}

function voiceOf(statement: Statement, sentence: Sentence, isDone: boolean): Claim['voice'] {
  if (statement.stance === 'absent') {
    const isOwn = statement.absences.some(
      (clause) =>
        mentions(clause, 'work') || /committed|pushed/.test(clause.find((word) => is(word, 'absent'))?.text ?? ''),
    );
    return isOwn ? 'direct' : 'implied';
  }
  if (statement.stance === 'done') return statement.voice;
  return isDone || (sentence.isItem && looksLikePast(statement.words[0])) ? 'direct' : 'implied';
}

function mayOpen({ stance, words }: Statement): boolean {
  const isStock =
    /^(?:fixes|closes|resolves|link|requested|generated|co-authored-by|made|view|claude)$/.test(words[0]?.text ?? '') &&
    !words.some((word, at) => at > 8 && word.kind === 'word');
  const isLongEnough = words.filter((word) => word.kind === 'word').length >= (stance === 'described' ? 2 : 4);
  return (stance === 'described' || stance === 'plain') && isLongEnough && !isStock;
}

const RANK: readonly (ClaimKind | undefined)[] = ['work', 'overall', 'pushed', 'tests', undefined];

/** An item is one claim, however many sentences it has. */
function merge(parts: readonly Assertion[], passage: Passage): Assertion {
  const first = parts[0] as Assertion;
  if (parts.length === 1) return first;
  const kind = RANK.find((each) => parts.some((part) => part.kind === each));
  const any = (test: (part: Assertion) => boolean): boolean => parts.some(test);
  return {
    ...first,
    kind,
    text: passage.text,
    lastLine: parts.at(-1)?.lastLine ?? first.line,
    citations: parts.flatMap((part) => part.citations),
    offered: parts.flatMap((part) => part.offered),
    paths: parts.flatMap((part) => part.paths),
    order: parts.find((part) => part.order)?.order,
    voice: parts.find((part) => part.kind && part.voice !== 'implied')?.voice ?? 'implied',
    saysDone: any((part) => part.saysDone),
    saysPushed: any((part) => part.saysPushed),
    saysTestsPass: any((part) => part.saysTestsPass),
    saysEmpty: any((part) => part.saysEmpty),
    speaksForAll: first.speaksForAll && kind !== 'work',
  };
}

/** A row is done if a cell says so, or if it gives a commit and no cell says otherwise. */
function readRow({ cells = [], header = [], line, text }: Passage, around: Surroundings): Assertion {
  const states = cells.map(stateOfCell);
  const ticks = states.filter((state) => state === 'done').length;
  const isChecks = header.some((title, at) => at === 0 && topicOf(title) === 'checks');
  const topic = isChecks ? 'checks' : around.topic;
  const box =
    states.includes('open') && ticks === 0
      ? 'open'
      : ticks === 1 || (ticks > 1 && /[\da-f]{7}/.test(text))
        ? 'ticked'
        : undefined;
  const sentence = { text: text.replace(TICK, '').slice(0, 3000), line, isItem: true, isFirst: true, box } as const;
  const assertion = readSentence(sentence, { ...around, topic }, false);
  // A column's header says more about a token than the cell to its left does.
  const isOtherColumn = (at: number): boolean => mentions(scan(header[at] ?? ''), 'reference', 'before');
  const repositoryColumn = header.findIndex((title) => /^repo(?:sitory)?$/i.test(title));
  const repository = cells[repositoryColumn]?.replaceAll('`', '').trim() || around.repository;
  const perCell = cells.map((cell, at) =>
    findCitations(cell, line, { label: header[at], repository }).map(({ citation }) => citation),
  );
  const isField = cells.length === 2 && mentions(scan(cells[0] ?? ''), 'reference', 'otherId') && box === undefined;
  const offered = perCell.flatMap((citations, at) =>
    isField || isOtherColumn(at) ? [] : citations.filter((each) => !each.isReference),
  );
  const cites = offered.some((citation) => citation.certainty === 'sure');
  const isResult = isChecks || isCheck(readStatement(cells[0] ?? ''));
  let kind = assertion.kind === 'absence' ? undefined : assertion.kind;
  if (box === undefined && topic !== 'done' && !cites) kind = undefined;
  else if (kind && isResult && !cites) kind = 'tests';
  else if (!kind && cites && box !== 'open' && topic !== 'open' && topic !== 'checks') kind = 'work';
  return {
    ...assertion,
    kind,
    citations: perCell.flat(),
    offered: box === 'open' ? [] : offered,
    order: undefined,
    mayOpen: false,
  };
}

function stateOfCell(cell: string): 'done' | 'open' | undefined {
  if (TICK.test(cell) || /^\[x\]$/i.test(cell)) return 'done';
  if (OPEN_MARK.test(cell)) return 'open';
  const words = cell.length <= 30 ? scan(cell).filter((word) => word.kind === 'word') : [];
  if (is(words[0], 'unfinished', 'negation') && !/^(?:n\/a|none|no)$/.test(words[0]?.text ?? '') && words.length <= 3)
    return 'open';
  return words.length === 1 && is(words[0], 'finished', 'changed', 'pushed', 'committed') ? 'done' : undefined;
}
