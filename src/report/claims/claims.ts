import { defined } from '../../collections.js';
import { seal } from '../../text/prose.js';
import { repositoryField } from '../citations/repository.js';
import { KINDS } from '../labels.js';
import { workIn } from '../model/classify.js';
import type { Block, Sentence } from '../outline/blocks.js';
import { ancestorsOf, labelOf } from '../outline/blocks.js';
import type { Citation, Claim, ClaimKind, Report } from '../types.js';
import { needsProof } from '../types.js';
import type { Assertion } from './sentence.js';
import { asOneItem, readSentence } from './sentence.js';

/** What a heading, a lead-in or an item lends to the claims under it, and takes from them. */
interface Lender {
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
  | 'formLines'
  | 'citations'
  | 'labels'
  | 'opening'
  | 'hasOpenTasks'
  | 'kinds'
>;

/** Is told how each sentence, row and heading was read. */
export type Observer = (sentence: Sentence, assertion: Assertion) => void;

const NONE: readonly Citation[] = [];

function append<T>(target: T[], items: readonly T[]): void {
  for (const item of items) target.push(item);
}

export const noClaims = (): Claims => ({
  claims: [],
  described: [],
  names: new Map(),
  statements: [],
  formLines: new Set(),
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

/** Its commit stands for the whole report: "Commit: a1b2c3d", "Pushed as a1b2c3d". */
const speaksForAll = ({ kind, says, order }: Assertion, block: Block): boolean =>
  kind === 'overall' ||
  kind === 'pushed' ||
  (kind === 'work' && block.kind === 'paragraph' && !order && (says.has('pushed') || says.has('committed')));

class ClaimReader {
  readonly found = noClaims();
  private readonly lenders = new WeakMap<Block, Lender>();
  private readonly statedForAll: Citation[] = [];
  private readonly offeredAnywhere: Citation[] = [];

  constructor(private readonly observe?: Observer) {}

  read(block: Block): void {
    const parents = defined([...ancestorsOf(block)].map((each) => this.lenders.get(each)));
    const repository = parents.find((parent) => parent.repository)?.repository;
    const each = block.sentences.map((sentence) => this.note(sentence, readSentence(sentence, repository)));
    const isProse = block.kind === 'paragraph';
    const assertions = isProse ? each : asOneItem(each, block.text);
    const own = isProse ? assertions.at(-1) : assertions[0];
    const self: Lender = {
      offered: own?.kind === 'absence' ? NONE : (own?.offered ?? NONE),
      below: [],
      stated: [],
      repository: repositoryField(block.text) ? undefined : own?.repository,
    };
    this.lenders.set(block, self);
    const section = [...ancestorsOf(block)].find(({ kind }) => kind === 'heading');
    const field = section && repositoryField(block.text);
    if (section && field) Object.assign(this.lenders.get(section) ?? {}, { repository: field });

    // One commit in a paragraph speaks for its other sentences. Several make it a list, where each cites its own.
    const [citing, another] = assertions.filter(
      (one) => one.kind && one.offered.length > 0 && !speaksForAll(one, block),
    );
    const shared = citing && !another ? citing.offered : NONE;
    for (const [at, assertion] of assertions.entries()) {
      // "It is not pushed yet" takes back the "Committed it" before it.
      const next = assertions[at + 1];
      if (
        next?.says.has('local') &&
        !next.kind &&
        next.citations.length === 0 &&
        assertion.says.has('committed') &&
        !assertion.says.has('pushed')
      )
        continue;
      // A remark under Completed is a claim only by its place, so the commits of that place will do.
      const nearby = isProse && assertion.isByPlace ? [shared, parents[0]?.below ?? NONE] : [shared];
      this.add(assertion, block, parents, nearby, assertion === own ? self.below : NONE);
    }
  }

  /** Keeps what a sentence has besides a claim. */
  private note(sentence: Sentence, assertion: Assertion): Assertion {
    const { found } = this;
    const { text, line, block } = sentence;
    const { is, says, names } = assertion;
    this.observe?.(sentence, assertion);
    append(found.citations, assertion.citations);
    const label = block.kind === 'heading' ? text : block.depth <= 1 && block.kind !== 'row' && labelOf(text);
    if (label) found.labels.push({ text: seal(label), line, isHeading: block.kind === 'heading' });
    for (const kind of block.kind === 'heading' ? [] : KINDS) found.kinds[kind] += is[kind];
    found.hasOpenTasks ||= block.box === 'open' && is.tests + is.boilerplate < 0.5;
    if (is.boilerplate > 0.5) found.formLines.add(line);
    for (const name of block.box === 'open' || is.tests + is.boilerplate > 0.5 ? [] : names)
      if (!found.names.has(name)) found.names.set(name, line);
    if (says.size > 0) {
      found.statements.push({
        line,
        text: seal(text),
        says,
        names,
        failing: assertion.failing,
        users: text.match(/(?<=(?<![\w`])@)[\w-]+(?![\w/-])/g) ?? [],
      });
    }
    return assertion;
  }

  private add(
    assertion: Assertion,
    block: Block,
    parents: readonly Lender[],
    nearby: readonly (readonly Citation[])[],
    below: readonly Citation[],
  ): void {
    const { kind, offered, is } = assertion;
    const isForAll = speaksForAll(assertion, block);
    const isClaim = kind !== undefined && kind !== 'described';
    const claimAs = (as: ClaimKind): Claim => {
      const inherits = as === 'work' || as === 'overall';
      const wide =
        as === 'overall'
          ? [this.offeredAnywhere]
          : isClaim
            ? [this.statedForAll]
            : [this.statedForAll, this.offeredAnywhere];
      // Spelt out, because a spread object takes several times the memory, and a report may hold 100,000 claims.
      return {
        kind: as,
        line: assertion.line,
        lastLine: assertion.lastLine,
        text: seal(assertion.text),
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
        list: block.kind === 'paragraph' || isForAll || !isClaim || is.boilerplate > 0.2 ? undefined : block.list,
        paths: assertion.paths,
        order: assertion.order,
        subjects: assertion.subjects,
        chance: assertion.chance,
        certainty: assertion.certainty,
        says: assertion.says,
        isField: assertion.isField,
        testScope: assertion.testScope,
        testCount: assertion.testCount,
      };
    };
    if (!isClaim) {
      if (kind) this.found.described.push(claimAs('work'));
      const mayOpen =
        kind ||
        (block.kind !== 'heading' &&
          block.box !== 'open' &&
          is.remark + is.described + workIn(is) > 0.6 &&
          /\S \S+ \S|[\u3040-\ud7af]{5}/.test(assertion.text));
      if (
        mayOpen &&
        !assertion.says.has('local') &&
        (!this.found.opening || (kind && !this.found.opening.describesChange))
      )
        this.found.opening = { claim: claimAs('overall'), describesChange: kind !== undefined };
      return;
    }
    this.found.claims.push(claimAs(kind));
    if (kind === 'absence' || !needsProof({ kind })) return;
    for (const citation of assertion.citations) citation.isInClaim = true;
    append(this.offeredAnywhere, offered);
    for (const parent of parents) append(parent.below, offered);
    if ((isForAll || assertion.isField) && parents[0]) append(parents[0].stated, offered);
    if (isForAll && block.parent?.kind !== 'item') append(this.statedForAll, offered);
  }
}
