import { unknown } from './unknown.js';

type Changes = ReadonlyMap<string, string | undefined>;

/** A key-value store with nested transactions. A rollback costs only as much as was changed. */
export class Store {
  private readonly values = new Map<string, string | undefined>();
  /** For each open trial, the values that it replaced. */
  private readonly trials: Map<string, string | undefined>[] = [];

  get(name: string): string | undefined {
    return this.values.get(name);
  }

  set(name: string, value: string | undefined): void {
    const replaced = this.trials.at(-1);
    if (replaced && !replaced.has(name)) replaced.set(name, this.get(name));
    this.values.set(name, value);
  }

  begin(): void {
    this.trials.push(new Map());
  }

  /** Ends the last trial, and returns what it had set. */
  undo(): Changes {
    const replaced = [...(this.trials.pop() ?? [])];
    const changes = new Map(replaced.map(([name]) => [name, this.get(name)]));
    for (const [name, value] of replaced) this.values.set(name, value);
    return changes;
  }

  /** Merges alternative branches. A value on which they differ becomes unknown. */
  applyOneOf(trials: readonly Changes[]): void {
    for (const name of new Set(trials.flatMap((changes) => [...changes.keys()]))) {
      const [first, ...others] = trials.map((changes) => (changes.has(name) ? changes.get(name) : this.get(name)));
      this.set(name, others.every((value) => value === first) ? first : unknown());
    }
  }
}
