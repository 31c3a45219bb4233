import { groupBy, memoised, once } from '../collections.js';
import { pathFinder } from '../text/path.js';
import { fold, identifiersOf } from '../text/words.js';
import type { FileKind } from './kinds.js';
import type { Line } from './lines.js';
import type { Definition, Version } from './version.js';

export interface ChangedFile {
  path: string;
  /** Where it was before a rename. */
  oldPath?: string;
  status: 'added' | 'deleted' | 'modified' | 'renamed';
  kind: FileKind;
  /** The commit that has its new version. */
  sha: string;
  before?: Version;
  after?: Version;
  added: readonly Line[];
  removed: readonly Line[];
  /** Its content is not in git as text: a binary, a file that LFS stores, or a submodule. */
  isOpaque?: boolean;
  /** It is a `.env` file or a private key. */
  isSecret?: boolean;
  /** The limit that kept it from being read. */
  limit?: string;
}

export interface FileLine {
  file: ChangedFile;
  line: Line;
}

export interface FileDefinition {
  file: ChangedFile;
  definition: Definition;
}

const fullNameOf = ({ name, owner }: Definition): string => `${owner?.name ?? ''}.${name}`;

/** The diff of two trees, indexed by name. Pass each name through `fold` first. */
export class Change {
  constructor(
    readonly files: readonly ChangedFile[],
    /** Changed on the branch, but the base's tip has the same version, so that merging changes nothing there. */
    readonly inBase: readonly ChangedFile[] = [],
    /** The repository, as `owner/name`. */
    readonly slugs: readonly string[] = [],
  ) {}

  private readonly byPath = once(() => {
    const entries = this.files.flatMap((file) => [
      { path: file.path, file },
      ...(file.oldPath ? [{ path: file.oldPath, file }] : []),
    ]);
    const files = groupBy(entries, ({ path }) => path);
    return { files, find: pathFinder([...files.keys()], this.slugs) };
  });

  /** The changed files that a report's name for a file or folder could mean, each with the path that fits. */
  readonly find = memoised((named: string): readonly { path: string; file: ChangedFile }[] => {
    const { files, find } = this.byPath();
    return find(named).flatMap((path) => files.get(path) ?? []);
  });

  private readonly lineIndex = memoised((side: 'added' | 'removed') =>
    memoised((file: ChangedFile) => {
      const index = new Map<string, Line | Line[]>();
      for (const line of file[side]) {
        for (const word of identifiersOf(line.code)) {
          const known = index.get(word);
          if (Array.isArray(known)) known.push(line);
          else index.set(word, known ? [known, line] : line);
        }
      }
      return index;
    }),
  );

  /** The added or removed lines that have the name in their code. */
  linesWith(side: 'added' | 'removed', name: string): FileLine[] {
    return this.files
      .filter((file) => file.kind !== 'lock' && file[side === 'added' ? 'after' : 'before']?.has(name))
      .flatMap((file) => [this.lineIndex(side)(file).get(name) ?? []].flat().map((line) => ({ file, line })));
  }

  definitions(side: 'before' | 'after', name: string): FileDefinition[] {
    return this.files.flatMap(
      (file) => file[side]?.definitionsOf(name).map((definition) => ({ file, definition })) ?? [],
    );
  }

  /** The definitions that only one side has. One that moved to another file or owner is on both. */
  definitionsOnlyIn(side: 'before' | 'after', name: string): FileDefinition[] {
    const rank = ({ definition: { kind } }: FileDefinition): string =>
      kind === 'key' || kind === 'parameter' ? kind : '';
    let own = this.definitions(side, name);
    let others = this.definitions(side === 'after' ? 'before' : 'after', name);
    const pairings: ((each: FileDefinition) => string)[] = [
      (each) => `${rank(each)} ${each.file.path} ${fullNameOf(each.definition)}`,
      (each) => `${rank(each)} ${fullNameOf(each.definition)}`,
      rank,
    ];
    for (const keyOf of pairings) {
      const spare = groupBy(others, keyOf);
      own = own.filter((each) => spare.get(keyOf(each))?.pop() === undefined);
      others = [...spare.values()].flat();
    }
    return own;
  }

  /** The definitions that both sides have, with other code. */
  editedDefinitions(name: string): FileDefinition[] {
    const before = this.definitions('before', name);
    const old = new Set(before.map(({ file, definition }) => file.before?.codeOf(definition)));
    return before.length === 0
      ? []
      : this.definitions('after', name).filter(({ file, definition }) => !old.has(file.after?.codeOf(definition)));
  }

  /** The files that have the name anywhere: on either side, in a comment, or in their path. */
  mentioning(name: string): ChangedFile[] {
    return this.files.filter(
      ({ path, oldPath = '', before, after }) =>
        after?.mentions(name) || before?.mentions(name) || fold(`${path} ${oldPath}`).includes(name),
    );
  }
}
