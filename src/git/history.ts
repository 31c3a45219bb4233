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

/**
 * The loaded part of the commit graph. An answer that older history could change sets `isUndecided`, and the caller
 * loads more and asks again. That is why a shallow boundary never becomes a verdict.
 */
export class History {
  isUndecided = false;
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

  loaded(): string[] {
    return [...this.nodes.keys()];
  }

  /** The loaded commits that begin with these digits. */
  find(digits: string): string[] {
    if (!this.byPrefix) {
      this.byPrefix = new Map();
      for (const sha of this.nodes.keys()) {
        const prefix = sha.slice(0, PREFIX);
        this.byPrefix.set(prefix, [...(this.byPrefix.get(prefix) ?? []), sha]);
      }
    }
    return this.byPrefix.get(digits.slice(0, PREFIX))?.filter((sha) => sha.startsWith(digits)) ?? [];
  }

  parentsOf(sha: string): string[] {
    const node = this.node(sha);
    if (node?.isCut) this.isUndecided = true;
    return node?.parents.map((parent) => parent.sha) ?? [];
  }

  /** Whether `sha` is `tip` or one of its ancestors. */
  reaches(tip: string, sha: string): boolean {
    const [from, to] = [this.node(tip), this.node(sha)];
    if (!from || !to) return false;
    if (this.isLoadedAncestor(from, to)) return true;
    // A hidden path would have to leave through a cut commit that is not itself an ancestor of `sha`.
    if (!this.isComplete) this.between([sha], tip);
    return false;
  }

  /** The same by the loaded graph alone, for a caller to whom a wrong "no" costs nothing. */
  knowsToReach(tip: string, sha: string): boolean {
    const [from, to] = [this.nodes.get(tip), this.nodes.get(sha)];
    return from !== undefined && to !== undefined && this.isLoadedAncestor(from, to);
  }

  /** Like `git rev-list tip --not exclude…`, with children before their parents. */
  between(exclude: readonly string[], tip: string): string[] {
    const excluded = exclude.flatMap((sha) => this.node(sha) ?? []);
    const start = this.node(tip);
    const pending = start ? [start] : [];
    const visited = new Set(pending);
    const found: Node[] = [];
    for (let node = pending.pop(); node; node = pending.pop()) {
      const current = node;
      if (excluded.some((each) => this.isLoadedAncestor(each, current))) continue;
      if (node.isCut) this.isUndecided = true;
      found.push(node);
      queueParents(node, visited, pending);
    }
    return found.sort((one, other) => other.level - one.level).map((node) => node.sha);
  }

  /** The newest commit that both have. */
  mergeBase(base: string, tip: string): string | undefined {
    const own = new Set(this.between([base], tip));
    if (own.size === 0) return tip;
    const shared = [...own].flatMap((sha) => this.node(sha)?.parents ?? []).filter((node) => !own.has(node.sha));
    return shared.sort((one, other) => other.level - one.level)[0]?.sha;
  }

  /** Gives each loaded commit the first of the labels whose tip reaches it. */
  label<T>(tips: Iterable<readonly [label: T, sha: string]>): Map<string, T> {
    const labels = new Map<string, T>();
    for (const [label, sha] of tips) {
      const start = this.nodes.get(sha);
      for (const pending = start ? [start] : []; pending.length > 0; ) {
        const node = pending.pop() as Node;
        if (labels.has(node.sha)) continue;
        labels.set(node.sha, label);
        pending.push(...node.parents);
      }
    }
    return labels;
  }

  private node(sha: string): Node | undefined {
    const node = this.nodes.get(sha);
    if (!node && !this.isComplete) this.isUndecided = true;
    return node;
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
