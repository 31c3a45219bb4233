import type { Citation, Claim, Label } from '../types.js';
import { type Assertion, assertionsOf, type Surroundings } from './assertion.js';
import { INFORMAL_HEADING, type Passage } from './passages.js';
import { splitLabel, topicOf, topicOfLabel } from './sections.js';

/** A heading, a sentence that introduces a list, or a list item: something that other passages stand under. */
interface Parent extends Surroundings {
  depth: number;
  offered: readonly Citation[];
  /** Filled in as its children are read. */
  below: Citation[];
  /** Commits that its direct children state for all of it. */
  stated: Citation[];
}

export interface Outline {
  claims: Claim[];
  citations: Citation[];
  labels: Label[];
  opening?: Claim;
}

const append = <T>(target: T[], items: readonly T[]): void => {
  for (const item of items) target.push(item);
};

/** Walks the passages in order, and gives each claim the commits that its place in the document lends it. */
export function readOutline(passages: Iterable<Passage>): Outline {
  const reader = new OutlineReader();
  for (const passage of passages) reader.read(passage);
  return reader.outline;
}

class OutlineReader {
  readonly outline: Outline = { claims: [], citations: [], labels: [] };
  private headings: Parent[] = [];
  private items: Parent[] = [];
  private leadIn?: Parent;
  private previous?: Passage;
  private readonly statedForAll: Citation[] = [];
  private readonly offeredAnywhere: Citation[] = [];

  read(passage: Passage): void {
    this.leave(passage);
    const parents = [...this.headings, ...(this.leadIn ? [this.leadIn] : []), ...this.items].reverse();
    const around = {
      topic: parents.find((parent) => parent.topic)?.topic,
      repository: parents.find((parent) => parent.repository)?.repository,
    };
    const isHeading = passage.kind === 'heading';
    const assertions = assertionsOf(passage, isHeading ? { repository: around.repository } : around);
    const citing = assertions.filter((each) => each.kind && each.offered.length > 0 && !each.speaksForAll);
    // One commit in a paragraph speaks for its other sentences. Several make it a list, where each cites its own.
    const shared = citing.length === 1 || citing.length === assertions.length ? (citing[0]?.offered ?? []) : [];
    const self = this.asParent(passage, assertions);
    for (const assertion of assertions) {
      append(this.outline.citations, assertion.citations);
      // A heading is a claim only through a commit; otherwise the items under it speak for it.
      if (isHeading && (assertion.offered.length === 0 || self.topic === 'open' || around.topic === 'open')) continue;
      this.add(assertion, passage, parents, {
        shared,
        below: assertion === assertions.at(-1) || passage.kind !== 'paragraph' ? self.below : [],
      });
    }
    this.enter(passage, self, assertions);
  }

  private leave(passage: Passage): void {
    const { kind, depth } = passage;
    const isTopLevelProse = kind === 'paragraph' && depth === 0;
    if (kind === 'heading') this.headings = this.headings.filter((heading) => heading.depth < depth);
    // A bold or capitalised label governs one list, not the prose that follows it.
    else if (isTopLevelProse && this.previous?.kind === 'item')
      this.headings = this.headings.filter((heading) => heading.depth < INFORMAL_HEADING);
    if (kind === 'heading' || isTopLevelProse) this.leadIn = undefined;
    this.items =
      kind === 'heading' ? [] : this.items.filter((item) => item.depth < depth + (kind === 'paragraph' ? 1 : 0));
    this.previous = passage;
  }

  private asParent(passage: Passage, assertions: readonly Assertion[]): Parent {
    const own = passage.kind === 'paragraph' ? assertions.at(-1) : assertions[0];
    const { text, depth, box } = passage;
    const parent: Parent = {
      depth,
      offered: own?.kind === 'absence' ? [] : (own?.offered ?? []),
      below: [],
      stated: [],
      repository: own?.repository,
    };
    if (passage.kind === 'heading') {
      // A title such as "Phase 2 complete" does not make the whole document a list of claims.
      parent.topic = depth === 1 ? topicOfLabel(text) : topicOf(text);
      if (depth === 1) parent.repository = undefined;
    } else if (box === 'open') {
      parent.topic = 'open';
    } else {
      parent.topic = own?.topic ?? (passage.kind === 'item' && text.length < 40 ? topicOfLabel(text) : undefined);
    }
    return parent;
  }

  private add(
    assertion: Assertion,
    passage: Passage,
    parents: readonly Parent[],
    own: { shared: readonly Citation[]; below: readonly Citation[] },
  ): void {
    const {
      kind,
      offered,
      speaksForAll,
      mayOpen,
      citations: _all,
      topic: _topic,
      repository: _repository,
      ...said
    } = assertion;
    const isWork = kind === 'work' || kind === 'overall';
    const claim = (as: Claim['kind']): Claim => ({
      ...said,
      kind: as,
      scopes:
        isWork || !kind
          ? [offered, own.below, ...parents.map((parent) => parent.offered).filter((each) => each.length > 0)]
          : [offered],
      fallbacks:
        isWork || !kind
          ? [
              own.shared,
              ...parents.map((parent) => parent.stated),
              as === 'overall' ? this.offeredAnywhere : this.statedForAll,
            ]
          : [],
      list: passage.kind === 'paragraph' || speaksForAll ? undefined : passage.list,
    });
    if (!kind) {
      const { opening } = this.outline;
      if (mayOpen && (!opening || (said.describes && !opening.describes))) this.outline.opening = claim('overall');
      return;
    }
    this.outline.claims.push(claim(kind));
    if (kind === 'absence' || kind === 'tests') return;
    append(this.offeredAnywhere, offered);
    for (const parent of parents) append(parent.below, offered);
    if (!speaksForAll) return;
    if (parents[0]) append(parents[0].stated, offered);
    if (this.items.length === 0) append(this.statedForAll, offered);
  }

  private enter(passage: Passage, self: Parent, assertions: readonly Assertion[]): void {
    const { kind, text, line } = passage;
    if (kind === 'heading') {
      this.headings.push(self);
      this.outline.labels.push({ text, line, isHeading: true });
      return;
    }
    if (kind === 'item') this.items.push(self);
    else if (kind === 'paragraph' && passage.depth === 0 && /[:：]$/.test(text)) this.leadIn = self;
    for (const assertion of passage.depth <= 1 && kind !== 'row' ? assertions : []) {
      const label = splitLabel(assertion.text)?.label;
      if (label) this.outline.labels.push({ text: label, line: assertion.line, isHeading: false });
    }
  }
}
