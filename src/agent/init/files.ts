import { existsSync, lstatSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CheckError } from '../../errors.js';
import { readForEditing, writeAtomically } from '../../files/edit.js';
import { fileError } from '../../files/errors.js';
import { VENDORED_ACTION } from './workflow.js';

type Outcome = 'kept' | 'created' | 'updated' | 'removed';

/** The files of a checkout, with what became of each. One that cannot be edited is reported, and the others are still done. */
export class Files {
  readonly problems: string[] = [];
  readonly paths: string[] = [];
  private readonly outcomes = new Map<string, Outcome>();

  constructor(private readonly root: string) {}

  get lines(): string[] {
    return [...this.outcomes].map(([path, outcome]) => `${outcome.padEnd(7)} ${path}`);
  }

  get hasChanged(): boolean {
    return [...this.outcomes.values()].some((outcome) => outcome !== 'kept');
  }

  pathOf(path: string): string {
    return join(this.root, path);
  }

  has(path: string): boolean {
    return existsSync(this.pathOf(path));
  }

  read(path: string): string | undefined {
    return readForEditing(this.pathOf(path));
  }

  edit(path: string, change: (existing: string | undefined) => string): void {
    this.attempt(path, () => {
      const existing = this.read(path);
      const text = change(existing);
      if (text === existing) return 'kept';
      writeAtomically(this.pathOf(path), text);
      return existing === undefined ? 'created' : 'updated';
    });
  }

  copy(path: string, bytes: Buffer): void {
    this.attempt(path, () => {
      const existing = this.has(path) ? readFileSync(this.pathOf(path)) : undefined;
      if (existing?.equals(bytes)) return 'kept';
      writeAtomically(this.pathOf(path), bytes);
      return existing ? 'updated' : 'created';
    });
  }

  /** Takes something out of a file, and deletes the file if that leaves nothing. A link to it is the user's. */
  cut(path: string, change: (existing: string) => string): void {
    this.attempt(path, () => {
      const existing = this.read(path);
      const text = existing === undefined ? undefined : change(existing);
      if (text === undefined || text === existing) return undefined;
      if (text === '' && !lstatSync(this.pathOf(path)).isSymbolicLink()) return this.unlink(path);
      writeAtomically(this.pathOf(path), text);
      return 'updated';
    });
  }

  remove(path: string): void {
    this.attempt(path, () => (this.has(path) ? this.unlink(path) : undefined));
  }

  private unlink(path: string): Outcome {
    try {
      rmSync(this.pathOf(path));
      for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) {
        const full = this.pathOf(folder);
        if (lstatSync(full).isDirectory() && readdirSync(full).length === 0) rmdirSync(full);
      }
    } catch (error) {
      throw fileError(path, error);
    }
    return 'removed';
  }

  private attempt(path: string, work: () => Outcome | undefined): void {
    this.paths.push(path);
    const shown = path.startsWith(VENDORED_ACTION) ? `${VENDORED_ACTION}/` : path;
    try {
      const outcome = work();
      const earlier = this.outcomes.get(shown) ?? 'kept';
      if (outcome && (earlier === 'kept' || outcome === 'removed')) this.outcomes.set(shown, outcome);
    } catch (error) {
      if (!(error instanceof CheckError)) throw error;
      this.problems.push(error.message);
    }
  }
}
