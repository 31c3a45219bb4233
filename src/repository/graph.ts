import { groupBy } from '../collections.js';

interface Node {
  sha: string;
  parents: Node[];
  /** Its parents are not all loaded, so what lies beyond it is unknown. */
  isCut: boolean;
  /** Greater than that of every loaded ancestor. */
  level: number;
}

/** The ancestors of one tip, explored only as far down as anyone has asked. */
interface Descent {
  seen: Set<Node>;
  frontier: Node[];
  floor: number;
}

const PREFIX = 7;
const REMEMBERED_DESCENTS = 64;

const newestFirst = (one: Node, other: Node): number => other.level - one.level;

/**
 * The loaded part of the commit graph. It never changes. A question that older history could answer otherwise gets
 * `undefined`, so a shallow boundary cannot become a verdict.
 */
export class CommitGraph {
  readonly isComplete: boolean;
  private readonly nodes = new Map<string, Node>();
  private readonly descents = new Map<Node, Descent>();
  private byPrefix?: Map<string, string[]>;

  /** `lines` is the output of `git rev-list --parents`. */
  constructor(lines: readonly string[], shallow: ReadonlySet<string> = new Set()) {
    const rows = lines.map((line) => line.split(' '));
    for (const [sha = ''] of rows) this.nodes.set(sha, { sha, parents: [], isCut: shallow.has(sha), level: 0 });
    let isComplete = true;
    for (const [sha = '', ...parents] of rows) {
      const node = this.nodes.get(sha) as Node;
      for (const parent of parents.map((each) => this.nodes.get(each))) {
        if (parent) node.parents.push(parent);
        else node.isCut = true;
      }
      isComplete &&= !node.isCut;
    }
    this.isComplete = isComplete;
    this.assignLevels();
  }

  has(sha: string): boolean {
    return this.nodes.has(sha);
  }

  /** The loaded commits that begin with these digits. */
  find(digits: string): string[] {
    if (digits.length < PREFIX) return [...this.nodes.keys()].filter((sha) => sha.startsWith(digits));
    this.byPrefix ??= groupBy(this.nodes.keys(), (sha) => sha.slice(0, PREFIX));
    return this.byPrefix.get(digits.slice(0, PREFIX))?.filter((sha) => sha.startsWith(digits)) ?? [];
  }

  parents(sha: string): string[] | undefined {
    const node = this.nodes.get(sha);
    if (!node) return this.isComplete ? [] : undefined;
    return node.isCut ? undefined : node.parents.map((parent) => parent.sha);
  }

  reaches(tip: string, sha: string): boolean | undefined {
    const [from, to] = [this.nodes.get(tip), this.nodes.get(sha)];
    if (from && to && this.isLoadedAncestor(from, to)) return true;
    if (this.isComplete) return false;
    // A hidden path would have to leave through a cut commit that is not itself an ancestor of `sha`.
    return from && to && this.between([sha], tip) ? false : undefined;
  }

  between(exclude: readonly string[], tip: string): string[] | undefined {
    if (!this.isComplete && ![tip, ...exclude].every((sha) => this.has(sha))) return undefined;
    const excluded = exclude.flatMap((sha) => this.nodes.get(sha) ?? []);
    const start = this.nodes.get(tip);
    const pending = start ? [start] : [];
    const visited = new Set(pending);
    const found: Node[] = [];
    for (let node = pending.pop(); node; node = pending.pop()) {
      const current = node;
      if (excluded.some((each) => this.isLoadedAncestor(each, current))) continue;
      if (node.isCut) return undefined;
      found.push(node);
      queueParents(node, visited, pending);
    }
    return found.sort(newestFirst).map((node) => node.sha);
  }

  /** The commits at which `tip` leaves the history of `base`, newest first. */
  forkPoints(base: string, tip: string): string[] | undefined {
    const own = this.between([base], tip);
    if (!own?.length) return own && [tip];
    const isOwn = new Set(own);
    const shared = own.flatMap((sha) => this.nodes.get(sha)?.parents ?? []).filter((node) => !isOwn.has(node.sha));
    return shared.sort(newestFirst).map((node) => node.sha);
  }

  /** For each loaded commit, the first of the tips that reaches it. */
  sources(tips: readonly string[]): Map<string, string> {
    const sources = new Map<string, string>();
    for (const tip of tips) {
      const start = this.nodes.get(tip);
      for (const pending = start ? [start] : []; pending.length > 0; ) {
        const node = pending.pop() as Node;
        if (sources.has(node.sha)) continue;
        sources.set(node.sha, tip);
        pending.push(...node.parents);
      }
    }
    return sources;
  }

  private isLoadedAncestor(tip: Node, target: Node): boolean {
    if (target.level >= tip.level) return target === tip;
    let descent = this.descents.get(tip);
    if (!descent) {
      if (this.descents.size >= REMEMBERED_DESCENTS) this.descents.clear();
      descent = { seen: new Set([tip]), frontier: [tip], floor: tip.level };
      this.descents.set(tip, descent);
    }
    if (target.level < descent.floor) {
      const pending = descent.frontier;
      descent.frontier = [];
      descent.floor = target.level;
      for (let node = pending.pop(); node; node = pending.pop()) {
        if (node.level <= target.level) descent.frontier.push(node);
        else queueParents(node, descent.seen, pending);
      }
    }
    return descent.seen.has(target);
  }

  private assignLevels(): void {
    const pending = [...this.nodes.values()];
    for (let node = pending.at(-1); node; node = pending.at(-1)) {
      const unranked = node.level === 0 ? node.parents.filter((parent) => parent.level === 0) : [];
      if (unranked.length > 0) pending.push(...unranked);
      else (pending.pop() as Node).level = 1 + Math.max(0, ...node.parents.map((parent) => parent.level));
    }
  }
}

function queueParents(node: Node, seen: Set<Node>, pending: Node[]): void {
  for (const parent of node.parents) {
    if (seen.has(parent)) continue;
    seen.add(parent);
    pending.push(parent);
  }
}
