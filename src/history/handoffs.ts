import { defined, filterAll, mapAll, memoised, once, unique } from '../collections.js';
import { wasSaidIn } from '../report/additions.js';
import { asDescription } from '../report/detection/detect.js';
import { inheritedLines, onlyAdded } from '../report/handoff/added-lines.js';
import { asHandoff } from '../report/handoff/read.js';
import { emptyReport, parseReport, unreadable } from '../report/parse.js';
import type { Report } from '../report/types.js';
import type { FileChange } from '../repository/repository.js';
import { objectId } from '../text/digest.js';
import { TOO_LARGE } from '../text/limits.js';
import { ownCommits } from './branch.js';
import type { SearchContext } from './locate.js';
import type { Context, Submission, Written } from './types.js';

/** A file to judge. `content` is absent where it is over the size limit. */
export interface ReportFile {
  path: string;
  content?: Uint8Array;
  /** Whether to judge every line, not only those that the branch adds. */
  isWhole?: boolean;
}

/** How far back a file is dated. Each revision is parsed, so their size counts too. */
const MAX_REVISIONS = 100;
const MAX_REVISION_BYTES = 4 * 1024 * 1024;

/** The handoff files that the branch adds or changes. */
export async function changedHandoffs(context: Context): Promise<ReportFile[]> {
  return mapAll(await handoffChanges(context), async ({ path, after }) =>
    after ? { path, content: await context.repository.content(after) } : undefined,
  );
}

async function handoffChanges({ repository, target }: Context): Promise<FileChange[]> {
  const { head, base } = target;
  if (!head || !base) return [];
  const changes = await repository.changes(head, (await repository.mergeBase(base.sha, head)) ?? base.sha);
  return changes.filter(({ path, isSubmodule }) => !isSubmodule && target.isHandoffPath(path));
}

/** Parses each file, narrows it to what the branch adds, and finds the commit that wrote it. */
export async function readFiles(
  context: SearchContext,
  files: readonly ReportFile[],
  isHandoff: (path: string) => boolean,
): Promise<Submission[]> {
  const inherited = await inheritedVersions(
    context,
    files.filter(({ isWhole }) => !isWhole),
  );
  const oldLines = once(() => inheritedLines(inherited.contents));
  return mapAll(files, async ({ path, content, isWhole }): Promise<Submission> => {
    const source = { kind: 'file', path } as const;
    const isSameAs = (bytes?: Uint8Array): boolean => Boolean(content && bytes && Buffer.compare(content, bytes) === 0);
    if (!isWhole && inherited.unchanged.has(path)) return { source, parsed: emptyReport(), written: { kind: 'now' } };
    const narrow = (report: Report, bytes: Uint8Array): Report =>
      isWhole ? report : onlyAdded(report, bytes, oldLines());
    // Any other file is taken for the text of a post.
    const read = (bytes: Uint8Array): Report => (isHandoff(path) ? asHandoff : asDescription)(parseReport(bytes));
    const whole = content ? read(content) : unreadable(TOO_LARGE);
    const parsed = content ? narrow(whole, content) : whole;
    const saysTheSame = (bytes: Uint8Array): boolean =>
      isSameAs(bytes) || wasSaidIn(parsed, narrow(read(bytes), bytes));
    const hasSubstance = parsed.claims.length > 0 || parsed.evidence.length > 0;
    const written = hasSubstance ? await whenWritten(context, path, saysTheSame) : ({ kind: 'now' } as const);
    return { source, parsed, written, handoff: isHandoff(path) && !whole.unreadable ? whole : undefined };
  });
}

/** The base's versions of these files, and of any handoff that the branch changed: archiving moves lines between them. */
async function inheritedVersions(
  context: Context,
  files: readonly ReportFile[],
): Promise<{ unchanged: ReadonlySet<string>; contents: Uint8Array[] }> {
  const { repository, target } = context;
  const { base, head } = target;
  if (!base || files.length === 0) return { unchanged: new Set(), contents: [] };
  const [changed, atBase] = await Promise.all([
    handoffChanges(context),
    // On a pull request every file to judge is in the change, so the base's whole tree is not needed.
    target.pull && head
      ? repository.changes(head, base.sha).then((changes) => new Map(changes.map(({ path, before }) => [path, before])))
      : repository.files(base.sha),
  ]);
  const unchanged = new Set(
    files.flatMap(({ path, content }) => (content && isBlob(content, atBase.get(path)) ? path : [])),
  );
  const ids = [
    ...changed.map(({ before }) => before),
    ...files.map(({ path }) => (unchanged.has(path) ? undefined : atBase.get(path))),
  ];
  return { unchanged, contents: await mapAll(unique(defined(ids)), (id) => repository.content(id)) };
}

/** Whether content has this blob id, which saves reading the blob. */
const isBlob = (content: Uint8Array, id: string | undefined): boolean => id === objectId('blob', content, id);

/** Goes back through the file's revisions, and its renames, to the first that had today's claims and evidence. */
async function whenWritten(
  context: SearchContext,
  firstPath: string,
  saysTheSame: (bytes: Uint8Array) => boolean,
): Promise<Written> {
  const { repository, target } = context;
  let written: Written = { kind: 'now' };
  if (/^(?:\.\.|\/|\w:)/.test(firstPath)) return written;
  let [path, from, size] = [firstPath, target.head, 0];
  // One commit's old version is the next one's new.
  const isSame = memoised(async (id: string): Promise<boolean> => {
    const bytes = await repository.content(id);
    size += bytes?.length ?? 0;
    return bytes !== undefined && saysTheSame(bytes);
  });
  for (let step = 0; from && step < MAX_REVISIONS; step++) {
    const commit = await lastChange(context, path, from);
    const changes = commit ? await repository.changes(commit) : [];
    const change = changes.find((each) => each.path === path);
    if (!commit || !change?.after) break;
    const previous = change.before ? change : changes.find(({ before }) => before === change.after);
    const older = size < MAX_REVISION_BYTES ? previous?.before : undefined;
    const [isSameAfter, wasSameBefore] = await Promise.all(defined([change.after, older]).map(isSame));
    if (!isSameAfter) break;
    written = { kind: 'committed', commit };
    if (!previous || !wasSameBefore) break;
    [path, from] = [previous.path, (await repository.parents(commit))[0]];
  }
  return written;
}

/** The newest commit that changed a path. The branch's own commits are read once for all files. */
async function lastChange(context: SearchContext, path: string, from: string): Promise<string | undefined> {
  const { repository, target } = context;
  const touches = async (sha: string, parent?: string): Promise<boolean> =>
    (await repository.changes(sha, parent)).some((change) => change.path === path);
  const own = await ownCommits(context);
  const touching = new Set(await filterAll([...own], touches));
  let sha: string | undefined = from;
  while (sha && own.has(sha)) {
    const current: string = sha;
    const [first, ...others] = await repository.parents(current);
    // A merge that only brought the change in is passed over, towards the side that had it.
    const [same] = touching.has(current)
      ? await filterAll(others, async (each) => !(await touches(current, each)))
      : [first];
    if (!same && touching.has(current)) return current;
    sha = same;
  }
  // On a pull request the writer is among its own commits. A checkout may have inherited the file.
  return sha && target.checkout ? repository.lastChange(path, sha) : undefined;
}
