import { listedUnder } from '../subjects/read.js';
import type { Decision } from '../table.js';
import { type ClaimKind, OWNERSHIPS } from '../types.js';
import { type Passage, sentencesOf } from './passages.js';
import { readRow } from './row.js';
import { splitLabel, topicOfLabel } from './sections.js';
import { type Assertion, readSentence, type Sentence } from './sentence.js';

export type Surroundings = Pick<Sentence, 'topic' | 'repository' | 'listed' | 'standing'>;

const WEIGHTIEST_FIRST: readonly ClaimKind[] = ['work', 'overall', 'pushed', 'tests', 'scope'];
/** "Updated: 2026-05-04" dates the file. */
const DATE_FIELD = /^\W*\d{4}[-/.]\d\d?[-/.]\d\d?(?![^\n]*\b[\da-f]{7})/;

const WITHDRAWN: Decision = { name: 'taken back by the next sentence', outcome: undefined };

/** One assertion for each sentence of a paragraph, and one for a whole item, row or heading. */
export function assertionsOf(passage: Passage, around: Surroundings): Assertion[] {
  if (passage.cells) return [readRow(passage, around)];
  const assertions: Assertion[] = [];
  let { topic } = around;
  for (const { text, line } of sentencesOf(passage)) {
    const field = splitLabel(text);
    const labelled = field && (DATE_FIELD.test(field.rest) ? 'open' : topicOfLabel(field.label));
    // A label governs the rest of its line, and the lines below until the next label.
    if (field && (labelled || line !== assertions.at(-1)?.said.line)) topic = labelled ?? around.topic;
    const isFirst = assertions.length === 0;
    const isMarkedDone =
      (labelled === 'done' && field?.rest !== '') || (isFirst && (passage.box === 'ticked' || topic === 'done'));
    const assertion = readSentence({
      repository: around.repository,
      listed: (field && listedUnder(field.label)) ?? (isFirst ? around.listed : undefined),
      isNested: passage.depth > 1,
      standing: labelled ? { ...around.standing, isFarFromHeading: false } : around.standing,
      text,
      line,
      topic,
      isMarkedDone,
      isItem: (passage.kind === 'item' && isFirst) || labelled === 'open',
      box: isFirst || passage.box === 'open' ? passage.box : undefined,
    });
    assertion.topic = labelled ?? assertion.topic;
    const previous = assertions.at(-1);
    if (assertion.withdrawsPrevious && previous?.said.saysCommitted && !previous.said.saysPushed)
      Object.assign(previous, { kind: undefined, offered: [], reasons: [WITHDRAWN] });
    assertions.push(assertion);
  }
  if (passage.kind === 'paragraph' || assertions.length < 2) return assertions;
  const absences = assertions.filter(({ kind }) => kind === 'absence');
  const others = assertions.filter(({ kind }) => kind !== 'absence');
  return others.length > 0 ? [merge(others, passage), ...absences] : absences;
}

/** An item is one claim, however many sentences it has. */
function merge(parts: readonly Assertion[], passage: Passage): Assertion {
  const first = parts[0] as Assertion;
  const said = parts.map((part) => part.said);
  const kind = WEIGHTIEST_FIRST.find((each) => parts.some((part) => part.kind === each));
  return {
    ...first,
    kind,
    described: parts.find((part) => part.described)?.described,
    names: parts.flatMap(({ names }) => names),
    asides: parts.flatMap(({ asides }) => asides),
    listed: parts.at(-1)?.listed,
    reasons: (parts.find((part) => part.kind === kind) ?? first).reasons,
    said: {
      line: first.said.line,
      lastLine: said.at(-1)?.lastLine ?? first.said.line,
      text: passage.text,
      paths: said.flatMap(({ paths }) => paths),
      subjects: said.flatMap(({ subjects }) => subjects),
      doneClauses: said.flatMap(({ doneClauses }) => doneClauses),
      order: said.find(({ order }) => order)?.order,
      certainty: parts.some((part) => part.kind === kind && (part.said.certainty?.outcome ?? 'sure') === 'sure')
        ? undefined
        : said.find(({ certainty }) => certainty)?.certainty,
      ownership:
        OWNERSHIPS.findLast((each) => parts.some((part) => part.kind && part.said.ownership === each)) ?? 'possible',
      saysCommitted: said.some(({ saysCommitted }) => saysCommitted),
      saysPushed: said.some(({ saysPushed }) => saysPushed),
      saysTestsPass: said.some(({ saysTestsPass }) => saysTestsPass),
      saysEmpty: said.some(({ saysEmpty }) => saysEmpty),
    },
    citations: parts.flatMap(({ citations }) => citations),
    offered: parts.flatMap(({ offered }) => offered),
    speaksForAll: first.speaksForAll && kind !== 'work',
  };
}
