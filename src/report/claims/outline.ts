import { once } from '../../collections.js';
import { repositoryField } from '../citations/repository.js';
import { listedUnder } from '../subjects/read.js';
import type { Listed } from '../subjects/setting.js';
import type { Decision } from '../table.js';
import { type Citation, type Claim, needsProof, type Report } from '../types.js';
import { type Aside, asideOf } from './aside.js';
import { assertionsOf, type Surroundings } from './assertions.js';
import { INFORMAL_HEADING, type Passage } from './passages.js';
import { outsideTermsOf, splitLabel, type Topic, topicOf, topicOfLabel } from './sections.js';
import type { Assertion } from './sentence.js';

/** A heading, a sentence that introduces a list, or a list item: something that other passages stand under. */
interface Parent extends Surroundings {
  depth: number;
  isHeading?: boolean;
  isClaim?: boolean;
  outsideTerms?: number;
  /** Read only once something stands under it. */
  aside?: () => Aside | undefined;
  offered: readonly Citation[];
  /** The commits of everything under it, filled in as that is read. */
  below: Citation[];
  /** Commits that its direct children state for all of it. */
  stated: Citation[];
}

type Outline = Pick<
  Report,
  | 'claims'
  | 'described'
  | 'names'
  | 'admissions'
  | 'formLines'
  | 'citations'
  | 'labels'
  | 'opening'
  | 'hasOpenTasks'
  | 'hasNarration'
>;

/** Is told how each sentence, item, row and heading was read. */
export type Observer = (reading: Reading) => void;

export interface Reading {
  line: number;
  text: string;
  reasons: readonly Decision[];
  described?: Decision;
  asides: Assertion['asides'];
}

const NONE: readonly Citation[] = [];
const UNFINISHED =
  /\b(?:stub\w*|placeholders?|skeleton|scaffold\w*|no-?ops?|todo|unimplemented|not (?:yet )?(?:implemented|supported)|unsupported|NotImplemented\w*|to be (?:filled|implemented)|(?:throw|raise|panic)s?(?: \S+){0,3} for now|implementation (?:comes|follows|lands|will))\b/i;

function append<T>(target: T[], items: readonly T[]): void {
  for (const item of items) target.push(item);
}

/** Walks the passages in order, and gives each claim the commits that its place in the document lends it. */
export function readOutline(passages: Iterable<Passage>, observe?: Observer): Outline {
  const reader = new OutlineReader(observe);
  for (const passage of passages) reader.read(passage);
  return reader.outline;
}

class OutlineReader {
  readonly outline: Outline = {
    claims: [],
    described: [],
    names: new Map(),
    admissions: [],
    formLines: new Set(),
    citations: [],
    labels: [],
    hasOpenTasks: false,
    hasNarration: false,
  };
  private headings: Parent[] = [];
  private items: Parent[] = [];
  private leadIn?: Parent;
  /** A plain line right above a list, which may be its label though it has no colon. */
  private caption?: Parent;
  private followsList = false;
  private openingFitness = 0;
  private readonly statedForAll: Citation[] = [];
  private readonly offeredAnywhere: Citation[] = [];

  constructor(private readonly observe?: Observer) {}

  read(passage: Passage): void {
    this.leave(passage);
    const parents = [...this.headings, ...(this.leadIn ? [this.leadIn] : []), ...this.items].reverse();
    const topic = parents.find((parent) => parent.topic)?.topic;
    const repository = parents.find((parent) => parent.repository)?.repository;
    const isHeading = passage.kind === 'heading';
    const assertions = assertionsOf(passage, {
      topic: isHeading ? undefined : topic,
      repository,
      listed: listedBy(parents, topic),
      standing: {
        isFarFromHeading: topic === 'done' && parents[0]?.topic !== 'done' && !parents[0]?.isClaim,
        isDetail: this.items.some(({ isClaim }) => isClaim),
        outsideTerms: this.headings.at(-1)?.outsideTerms,
        hasTickSign: passage.hasTickSign,
        aside: asideUnder(this.caption ? [...this.items.toReversed(), this.caption, ...parents] : parents),
      },
    });
    const self = asParent(passage, assertions);
    // One commit in a paragraph speaks for its other sentences. Several make it a list, where each cites its own.
    const [citing, another] = assertions.filter((each) => each.kind && each.offered.length > 0 && !each.speaksForAll);
    const shared = citing && !another ? citing.offered : NONE;
    this.outline.hasOpenTasks ||= passage.box === 'open' && topic !== 'checks';
    for (const assertion of assertions) {
      append(this.outline.citations, assertion.citations);
      this.outline.hasNarration ||= assertion.isNarration;
      // A heading is a claim only through a commit. Otherwise the items under it speak for it.
      const isOnlyHeading = isHeading && (assertion.offered.length === 0 || self.topic === 'open' || topic === 'open');
      const { line, text } = assertion.said;
      for (const name of assertion.names) if (!this.outline.names.has(name)) this.outline.names.set(name, line);
      if (assertion.isForm) this.outline.formLines.add(line);
      if (UNFINISHED.test(text)) this.outline.admissions.push({ line, names: assertion.names });
      this.observe?.({
        line,
        text,
        reasons: isOnlyHeading ? [topicOf(text)] : assertion.reasons,
        described: isOnlyHeading ? undefined : assertion.described,
        asides: assertion.asides,
      });
      if (isOnlyHeading) continue;
      const below = assertion === assertions.at(-1) || passage.kind !== 'paragraph' ? self.below : NONE;
      // A remark under Completed is a claim only by its place, so the commits of that place will do.
      const section = assertion.isRemark && passage.kind === 'paragraph' && topic === 'done' ? parents[0] : undefined;
      this.add(assertion, passage, parents, section?.below ?? shared, below);
    }
    this.enter(passage, self, assertions);
  }

  private leave({ kind, depth }: Passage): void {
    const isTopLevelProse = kind === 'paragraph' && depth === 0;
    // A bold or capitalised label governs one list, not the prose that follows it.
    const shallowerThan =
      kind === 'heading' ? depth : isTopLevelProse && this.followsList ? INFORMAL_HEADING : undefined;
    if (shallowerThan) this.headings = this.headings.filter((heading) => heading.depth < shallowerThan);
    if (kind === 'heading' || isTopLevelProse) this.leadIn = this.caption = undefined;
    this.items =
      kind === 'heading' ? [] : this.items.filter((item) => item.depth < depth + (kind === 'paragraph' ? 1 : 0));
    this.followsList = kind === 'item';
  }

  private add(
    assertion: Assertion,
    passage: Passage,
    parents: readonly Parent[],
    shared: readonly Citation[],
    below: readonly Citation[],
  ): void {
    const { kind, described, offered, speaksForAll } = assertion;
    const claimOf = (as: Claim['kind']): Claim => {
      const inherits = as === 'work' || as === 'overall';
      const inherited = parents.map((parent) => parent.offered).filter((each) => each.length > 0);
      const { line, lastLine, text, paths, order, ownership, saysCommitted, saysPushed, saysTestsPass, saysEmpty } =
        assertion.said;
      const scopes = inherits ? [offered, below].concat(inherited) : [offered];
      const fallbacks = inherits
        ? [shared].concat(
            parents.map(({ stated }) => stated),
            as === 'overall'
              ? [this.offeredAnywhere]
              : kind
                ? [this.statedForAll]
                : [this.statedForAll, this.offeredAnywhere],
          )
        : [];
      // A checklist's boxes come from a template, so one that cites a commit sets no rule for the others.
      const isForm = passage.box === 'ticked' && parents.find((parent) => parent.topic)?.topic === 'checks';
      const list = passage.kind === 'paragraph' || speaksForAll || !kind || isForm ? undefined : passage.list;
      // Spelt out, because a spread object takes several times the memory, and a report may hold 100,000 claims.
      return {
        kind: as,
        line,
        lastLine,
        text,
        scopes,
        fallbacks,
        list,
        paths,
        order,
        subjects: assertion.said.subjects,
        doneClauses: assertion.said.doneClauses,
        certainty: assertion.said.certainty,
        reason: (kind ? assertion.reasons.at(-1) : described)?.name ?? 'opens a report that has no other claim',
        ownership,
        saysCommitted,
        saysPushed,
        saysTestsPass,
        saysEmpty,
      };
    };
    if (!kind) {
      if (described) this.outline.described.push(claimOf('work'));
      if (assertion.opening <= this.openingFitness) return;
      this.openingFitness = assertion.opening;
      this.outline.opening = { claim: claimOf('overall'), describesChange: assertion.opening === 2 };
      return;
    }
    this.outline.claims.push(claimOf(kind));
    if (kind === 'absence' || !needsProof({ kind })) return;
    for (const citation of assertion.citations) citation.isInClaim = true;
    append(this.offeredAnywhere, offered);
    for (const parent of parents) append(parent.below, offered);
    if ((speaksForAll || assertion.speaksForSection) && parents[0]) append(parents[0].stated, offered);
    if (speaksForAll && this.items.length === 0) append(this.statedForAll, offered);
  }

  private enter({ kind, text, line, depth }: Passage, self: Parent, assertions: readonly Assertion[]): void {
    const { labels } = this.outline;
    const label = kind === 'paragraph' ? (assertions.at(-1)?.said.text ?? '') : text;
    // The title speaks of the whole document.
    const isTitle = kind === 'heading' && depth === 1 && !labels.some(({ isHeading }) => isHeading);
    if (!isTitle) self.aside = once(() => asideOf(label, kind === 'item'));
    if (kind === 'heading') {
      this.headings.push(self);
      labels.push({ text, line, isHeading: true });
      return;
    }
    if (kind === 'item') this.items.push(self);
    else if (kind === 'paragraph' && depth === 0 && /[:：]$/.test(text)) this.leadIn = self;
    else if (kind === 'paragraph' && depth === 0 && !/[.!?。]$/.test(text)) this.caption = self;
    const section = this.headings.at(-1);
    if (section) section.repository = repositoryField(text) ?? section.repository;
    for (const { said } of depth <= 1 && kind !== 'row' ? assertions : []) {
      const field = splitLabel(said.text);
      if (field?.label) labels.push({ text: field.label, line: said.line, isHeading: false });
    }
  }
}

function asParent({ kind, text, depth, box }: Passage, assertions: readonly Assertion[]): Parent {
  const own = kind === 'paragraph' ? assertions.at(-1) : assertions[0];
  const offered = own?.kind === 'absence' ? NONE : (own?.offered ?? NONE);
  // A title such as "Phase 2 complete" does not make the whole document a list of claims.
  if (kind === 'heading' && depth === 1) return { depth, offered, below: [], stated: [], topic: topicOfLabel(text) };
  const listed = kind === 'heading' ? listedUnder(text) : own?.listed;
  const bareLabel = kind === 'item' && text.length < 40 ? topicOfLabel(text) : undefined;
  const topic = kind === 'heading' ? topicOf(text).outcome : box === 'open' ? 'open' : (own?.topic ?? bareLabel);
  return {
    depth,
    offered,
    below: [],
    stated: [],
    topic,
    repository: own?.repository,
    listed,
    isHeading: kind === 'heading',
    isClaim: kind === 'item' && own?.kind === 'work',
    outsideTerms: kind === 'heading' ? outsideTermsOf(text) : undefined,
  };
}

/** A list of done work ends the notes above it. In another pull request or in an example, it is part of that. */
function asideUnder(parents: readonly Parent[]): Aside | undefined {
  const done = parents.findIndex(({ topic }) => topic === 'done');
  const asides = parents.map(({ aside }) => aside?.());
  return asides.find((aside, at) => aside !== undefined && (aside !== 'notes' || done === -1 || at <= done));
}

/** Under a heading for what is done, a list of files is a list of changes. Under a sentence, it is whatever that says. */
function listedBy(parents: readonly Parent[], topic: Topic | undefined): Listed | undefined {
  const [nearest] = parents;
  if (parents.some(({ listed }) => listed === 'released')) return 'released';
  return nearest?.listed ?? (nearest?.isHeading && topic === 'done' ? 'changed' : undefined);
}
