import { existsSync, lstatSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { unique } from '../../collections.js';
import { CheckError } from '../../errors.js';
import { readForEditing, writeAtomically } from '../../files/edit.js';
import { fileError } from '../../files/errors.js';
import { digestOfFile, type InitRecord, parseRecord, RECORD_PATH } from './record.js';
import { VENDORED_ACTION } from './workflow.js';

type FileStatus = 'kept' | 'created' | 'updated' | 'removed';

/** The files of a checkout, with what became of each. One that cannot be edited is reported, and the others are still done. */
export class InitFiles {
  readonly problems: string[] = [];
  readonly paths: string[] = [];
  private readonly outcomes = new Map<string, FileStatus>();

  private readonly record: InitRecord;

  constructor(private readonly root: string) {
    this.record = parseRecord(this.read(RECORD_PATH));
  }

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

  /** The files under a folder, at any depth. */
  under(folder: string): string[] {
    const names = this.has(folder) ? readdirSync(this.pathOf(folder), { recursive: true, encoding: 'utf8' }) : [];
    return names
      .map((name) => `${folder}/${name.replaceAll(sep, '/')}`)
      .filter((path) => statSync(this.pathOf(path), { throwIfNoEntry: false })?.isFile())
      .sort();
  }

  /** Whether a file is as `init` wrote it. `isKnown` decides for one that the record lacks. */
  isUnedited(path: string, isKnown: (content: Buffer) => boolean): boolean {
    const [content, written] = [readFileSync(this.pathOf(path)), this.record.written[path]];
    return written ? written === digestOfFile(content) : isKnown(content);
  }

  wasWritten(path: string): boolean {
    return path in this.record.written;
  }

  /** Writes a file that is wholly ours. */
  own(path: string, content: string | Buffer): void {
    this.attempt(path, () => {
      const [exists, digest] = [this.has(path), digestOfFile(content)];
      const isSame = exists && digestOfFile(readFileSync(this.pathOf(path))) === digest;
      if (!isSame) writeAtomically(this.pathOf(path), content);
      this.record.written[path] = digest;
      return isSame ? 'kept' : exists ? 'updated' : 'created';
    });
  }

  /** Adds to a file that may be the user's. */
  edit(path: string, change: (existing: string | undefined) => string): void {
    this.attempt(path, () => {
      const existing = this.read(path);
      const text = change(existing);
      if (text === existing) return 'kept';
      writeAtomically(this.pathOf(path), text);
      if (existing?.includes('pushproof') === false) this.record.shared = unique([...this.record.shared, path]).sort();
      return existing === undefined ? 'created' : 'updated';
    });
  }

  /** Removes our part of a file. A file that we created is deleted if it then `isEmpty`, unless it is a symlink. */
  cut(path: string, change: (existing: string) => string, isEmpty = (text: string): boolean => text === ''): void {
    this.attempt(path, () => {
      const existing = this.read(path);
      const text = existing === undefined ? undefined : change(existing);
      if (text === undefined || text === existing) return undefined;
      const isUsers = this.record.shared.includes(path) || lstatSync(this.pathOf(path)).isSymbolicLink();
      if (isEmpty(text) && !isUsers) return this.unlink(path);
      writeAtomically(this.pathOf(path), text);
      return 'updated';
    });
  }

  remove(path: string): void {
    this.attempt(path, () => (this.has(path) ? this.unlink(path) : undefined));
  }

  /** Writes the lock file, or on removal deletes it once none of its files is left. */
  saveRecord({ isRemoval = false } = {}): void {
    const written = Object.fromEntries(
      Object.entries(this.record.written)
        .filter(([path]) => this.has(path))
        .sort(),
    );
    if (isRemoval && Object.keys(written).length === 0) this.remove(RECORD_PATH);
    else this.own(RECORD_PATH, `${JSON.stringify({ ...this.record, written }, null, 2)}\n`);
  }

  private unlink(path: string): FileStatus {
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

  private attempt(path: string, work: () => FileStatus | undefined): void {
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
