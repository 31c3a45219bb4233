import { defined } from '../../collections.js';
import { seal } from '../../text/prose.js';
import { repositoryField } from '../citations/repository.js';
import { KINDS } from '../labels.js';
import { workChance } from '../model/classify.js';
import { ancestorsOf, type Block, labelOf, type Sentence } from '../outline/blocks.js';
import { type Citation, type Claim, type ClaimKind, needsProof, type Report } from '../types.js';
import { asOneItem, readSentence, type SentenceReading } from './sentence.js';

/** The commits that a heading, a lead-in or an item passes down to the claims under it, and collects from them. */
interface BlockContext {
  offered: readonly Citation[];
  /** The commits of everything under it, filled in as that is read. */
  below: Citation[];
  /** Commits that its direct children state for all of it. */
  stated: Citation[];
  repository?: string;
}

export type Claims = Pick<
  Report,
  | 'claims'
  | 'described'
  | 'names'
  | 'statements'
  | 'templateLines'
  | 'citations'
  | 'labels'
  | 'opening'
  | 'hasOpenTasks'
  | 'kinds'
>;

/** Called with the reading of each sentence, row and heading. */
export type Observer = (sentence: Sentence, reading: SentenceReading) => void;

/** The heading of boxes that a reviewer is to tick. They are no plan of the author's. */
const CHECKLIST = /^.{0,30}\b(?:test(?:ing)?|review|checklist|verification)\b/i;
const NONE: readonly Citation[] = [];

function append<T>(target: T[], items: readonly T[]): void {
  for (const item of items) target.push(item);
}

export const noClaims = (): Claims => ({
  claims: [],
  described: [],
  names: new Map(),
  statements: [],
  templateLines: new Set(),
  citations: [],
  labels: [],
  hasOpenTasks: false,
  kinds: Object.fromEntries(KINDS.map((kind) => [kind, 0])) as Report['kinds'],
});

/** Reads the blocks in order, and gives each claim the commits that its place in the document lends it. */
export function readClaims(blocks: Iterable<Block>, observe?: Observer): Claims {
  const reader = new ClaimReader(observe);
  for (const block of blocks) reader.read(block);
  return reader.found;
}

/** Whether a sentence's commit applies to the whole report: "Commit: a1b2c3d", "Pushed as a1b2c3d". */
const speaksForAll = ({ kind, flags, order }: SentenceReading, block: Block): boolean =>
  kind === 'overall' ||
  kind === 'pushed' ||
  (kind === 'work' && block.kind === 'paragraph' && !order && (flags.has('pushed') || flags.has('committed')));

class ClaimReader {
  readonly found = noClaims();
  private readonly contexts = new WeakMap<Block, BlockContext>();
  private readonly statedForAll: Citation[] = [];
  private readonly offeredAnywhere: Citation[] = [];

  constructor(private readonly observe?: Observer) {}

  read(block: Block): void {
    const parents = defined([...ancestorsOf(block)].map((each) => this.contexts.get(each)));
    const repository = parents.find((parent) => parent.repository)?.repository;
    const each = block.sentences.map((sentence) => this.note(sentence, readSentence(sentence, repository)));
    const isProse = block.kind === 'paragraph';
    const readings = isProse ? each : asOneItem(each, block.text);
    const own = isProse ? readings.at(-1) : readings[0];
    const self: BlockContext = {
      offered: own?.kind === 'absence' ? NONE : (own?.offered ?? NONE),
      below: [],
      stated: [],
      repository: repositoryField(block.text) ? undefined : own?.repository,
    };
    this.contexts.set(block, self);
    const section = [...ancestorsOf(block)].find(({ kind }) => kind === 'heading');
    const field = section && repositoryField(block.text);
    if (section && field) Object.assign(this.contexts.get(section) ?? {}, { repository: field });

    // One commit in a paragraph speaks for its other sentences. Several make it a list, where each cites its own.
    const [citing, another] = readings.filter((one) => one.kind && one.offered.length > 0 && !speaksForAll(one, block));
    const shared = citing && !another ? citing.offered : NONE;
    for (const [at, reading] of readings.entries()) {
      // "It is not pushed yet" takes back the "Committed it" before it.
      const next = readings[at + 1];
      if (
        next?.flags.has('local') &&
        !next.kind &&
        next.citations.length === 0 &&
        reading.flags.has('committed') &&
        !reading.flags.has('pushed')
      )
        continue;
      // A remark under Completed is a claim only by its place, so the commits of that place will do.
      const nearby = isProse && reading.isFromContext ? [shared, parents[0]?.below ?? NONE] : [shared];
      this.add(reading, block, parents, nearby, reading === own ? self.below : NONE);
    }
  }

  /** Records a sentence's citations, labels, names and flags. */
  private note(sentence: Sentence, reading: SentenceReading): SentenceReading {
    const { found } = this;
    const { text, line, block } = sentence;
    const { chances, flags, names } = reading;
    this.observe?.(sentence, reading);
    append(found.citations, reading.citations);
    const label = block.kind === 'heading' ? text : block.depth <= 1 && block.kind !== 'row' && labelOf(text);
    if (label) found.labels.push({ text: seal(label), line, isHeading: block.kind === 'heading' });
    const isForReviewer = block.box === 'open' && CHECKLIST.test(block.parent?.text ?? '');
    for (const kind of block.kind === 'heading' || isForReviewer ? [] : KINDS) found.kinds[kind] += chances[kind];
    found.hasOpenTasks ||= block.box === 'open' && !isForReviewer && chances.tests + chances.boilerplate < 0.5;
    if (chances.boilerplate > 0.5) found.templateLines.add(line);
    for (const name of block.box === 'open' || chances.tests + chances.boilerplate > 0.5 ? [] : names)
      if (!found.names.has(name)) found.names.set(name, line);
    if (flags.size > 0) {
      found.statements.push({
        line,
        text: seal(text),
        flags,
        names,
        failing: reading.failing,
        users: text.match(/(?<=(?<![\w`])@)[\w-]+(?![\w/-])/g) ?? [],
      });
    }
    return reading;
  }

  private add(
    reading: SentenceReading,
    block: Block,
    parents: readonly BlockContext[],
    nearby: readonly (readonly Citation[])[],
    below: readonly Citation[],
  ): void {
    const { kind, offered, chances } = reading;
    const isForAll = speaksForAll(reading, block);
    const isClaim = kind !== undefined && kind !== 'described';
    const claimAs = (as: ClaimKind): Claim => {
      const inherits = as === 'work' || as === 'overall';
      const wide =
        as === 'overall'
          ? [this.offeredAnywhere]
          : isClaim
            ? [this.statedForAll]
            : [this.statedForAll, this.offeredAnywhere];
      // Spelt out, because a spread object takes several times the memory, and a report may hold 50,000 claims.
      return {
        kind: as,
        line: reading.line,
        lastLine: reading.lastLine,
        text: seal(reading.text),
        scopes: inherits
          ? [offered, below].concat(parents.map((parent) => parent.offered).filter((each) => each.length > 0))
          : [offered],
        fallbacks: inherits
          ? nearby.concat(
              parents.map(({ stated }) => stated),
              wide,
            )
          : [],
        // A checklist's boxes come from a template, so one that cites a commit sets no rule for the others.
        list: block.kind === 'paragraph' || isForAll || !isClaim || chances.boilerplate > 0.2 ? undefined : block.list,
        paths: reading.paths,
        order: reading.order,
        subjects: reading.subjects,
        chance: reading.chance,
        certainty: reading.certainty,
        flags: reading.flags,
        isField: reading.isField,
        testScope: reading.testScope,
        testCount: reading.testCount,
      };
    };
    if (!isClaim) {
      if (kind) this.found.described.push(claimAs('work'));
      const mayOpen =
        kind ||
        (block.kind !== 'heading' &&
          block.box !== 'open' &&
          chances.remark + chances.described + workChance(chances) > 0.6 &&
          /\S \S+ \S|[\u3040-\ud7af]{5}/.test(reading.text));
      if (
        mayOpen &&
        !reading.flags.has('local') &&
        (!this.found.opening || (kind && !this.found.opening.describesChange))
      )
        this.found.opening = { claim: claimAs('overall'), describesChange: kind !== undefined };
      return;
    }
    this.found.claims.push(claimAs(kind));
    if (kind === 'absence' || !needsProof({ kind })) return;
    for (const citation of reading.citations) citation.isInClaim = true;
    append(this.offeredAnywhere, offered);
    for (const parent of parents) append(parent.below, offered);
    if ((isForAll || reading.isField) && parents[0]) append(parents[0].stated, offered);
    if (isForAll && block.parent?.kind !== 'item') append(this.statedForAll, offered);
  }
}
