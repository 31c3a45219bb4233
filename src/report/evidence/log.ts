import type { GitCommand } from '../../text/git-command.js';
import type { Evidence, Log, LogEntry } from '../types.js';
import { describeLog } from './log-command.js';
import {
  branchOfRef,
  commandOf,
  type OutputLine,
  type OutputReader,
  pastedCitation,
  type Segment,
  take,
  untaken,
} from './segment.js';

const GRAPH = /^[*|\\/_ .o<>-]{0,80}?(?=[\w([]|$)/;
const GRAPH_ONLY = /^[|\\/_ .*-]*$/;
const ELISION = /^[([]?(?:\.{3}|…|⋮)/;
const LONG_HEADER = /^commit ([\da-f]{7,64})\b(.*)$/i;
const HEADER_FIELD = /^(Author|AuthorDate|Date|Merge|Commit|CommitDate|author|committer|tree|parent|Reflog):? +(.*)$/;
const HASH_FIRST = /^\[?([\da-f]{7,64})\]?(?=$|[\s|:,;])(.*)$/i;
/** With `core.abbrev` under 7. Many words look like this, so it is tried only where a one-line log opens so. */
const SHORT_HASH_FIRST = /^([\da-f]{4,64})( .*)$/;
/** With `log.showSignature`, these stand between a hash and its subject. */
const SIGNATURE =
  /^(?:gpg(?:sm)?: |(?:Good|Bad) "git" signature|No (?:signature|principal matched)|Primary key fingerprint:|Subkey fingerprint:|Could not verify signature|Signature verification failed|Unable to open allowed keys file|sig_find_principals:|error: gpg\.ssh\.)/;
const DATE_FIRST = /^(\[?\d{4}-\d\d-\d\d[\d :T+Z-]{0,22}?\]?)[\s|]+([\da-f]{7,40})(?=[\s|:])(.*)$/i;
const HASH_ANYWHERE = /^(.{1,200}?)(?<![\w-])([\da-f]{7,40})(?![\w-])(.*)$/i;
const HASH_LAST = /^(.{1,1000})(?<![\w-])([\da-f]{7,40})(?![\w-])(.*)$/i;
const STAT_LINE =
  /^\S.{0,300}\| +(?:\d+ ?[+-]*|Bin .*)$|^\d+ files? changed|^(?:create|delete) mode \d|^[AMD]\s+\S+$|^\d+\s+\d+\s+\S+$/;
const REF = /^(?:HEAD(?: (?:->|→) \S+)?|tag: \S+|[^\s,()]+)$/;

interface LogRun {
  entries: LogEntry[];
  lines: OutputLine[];
  isLong: boolean;
}

export const readLog: OutputReader = (segment) => {
  const command = commandOf(segment, 'log', 'show', 'whatchanged');
  const description = describeLog(command);
  const found: Evidence[] = [];
  const outputBlocks = new Set(segment.output.filter(({ isTaken }) => isTaken).map(({ block }) => block));
  for (const [at, run] of runsOf(segment, command, description.format).entries()) {
    const first = run.lines[0] as OutputLine;
    const isAnswer =
      command !== undefined &&
      (segment.isCode || first.block === segment.block || (at === 0 && first.line <= segment.line + 3));
    if (!isAnswer && !looksLikeLog(run, segment.isCode, outputBlocks.has(first.block))) continue;
    for (const line of run.lines) take(line);
    // Where one line holds several commands, there is no telling which printed which run.
    const isSole = isAnswer && at === 0 && segment.commands.filter(({ name }) => name === command?.name).length === 1;
    const log: Log = {
      kind: 'log',
      entries: run.entries,
      line: first.line,
      block: first.block,
      ...(isSole ? description : { ...describeLog(undefined), format: description.format }),
    };
    found.push(log, ...readDecorations(log));
  }
  return found;
};

/** Whether lines with no command above them are a log. They must be unmistakable, or among other git output. */
function looksLikeLog({ entries, lines, isLong }: LogRun, isCode: boolean, isAmongOutput: boolean): boolean {
  const isDecorated = entries.some((entry) => entry.refs.some((ref) => /^HEAD|^origin\//.test(ref)));
  if (isDecorated || (isLong && entries.some((entry) => entry.author))) return true;
  const isUsual = entries.every(({ commit: { cited } }) => cited.length <= 12 || cited.length === 40);
  const hasHash = entries.some(
    ({ commit: { cited } }) => /\d/.test(cited) && (/[a-f]/.test(cited) || cited.length === 7),
  );
  const hasSubjects = entries.some((entry) => /\S\s+\S|[^\0-\u2fff]/.test(entry.text.replace(/^[\s:|-]+/, '')));
  if (!isUsual || !hasHash || !hasSubjects) return false;
  if (isCode) return true;
  const isBulleted = lines.every((line) => /^[*-] /.test(line.text)) || lines.some((line) => line.text.includes('|'));
  return !isBulleted && (entries.length > 1 || isAmongOutput);
}

function runsOf(segment: Segment, command: GitCommand | undefined, format: string | undefined): LogRun[] {
  const runs: LogRun[] = [];
  const isAsked = command !== undefined;
  const isShort =
    command?.args.includes('--oneline') && /^[\da-f]{4,6} /.test(untaken(segment)[0]?.text.replace(GRAPH, '') ?? '');
  let awaitsSubject: LogEntry | undefined;
  const hashIsFirst = format === undefined || /^(?:%C\([^)]*\)|%C\w+?|\W)*%[hH]/.test(format);
  // A subject may hold a hash of its own, so the commit's is sought on the side away from it.
  const inside = hashIsFirst ? undefined : /%s.*%[hH]/.test(format) ? HASH_LAST : HASH_ANYWHERE;
  let run: LogRun | undefined;
  let afterBlank = false;
  for (const output of segment.output) {
    const text = output.text.replace(GRAPH, '');
    if (run && !output.isTaken && ((SIGNATURE.test(text) && output.indent < 4) || (awaitsSubject && text !== ''))) {
      if (awaitsSubject && !SIGNATURE.test(text))
        [awaitsSubject.text, awaitsSubject] = [output.text.replace(/^[|\\/ ]+/, ''), undefined];
      run.lines.push(output);
      continue;
    }
    const long = output.isTaken ? null : LONG_HEADER.exec(text);
    const isInMessage = run?.isLong === true && (output.indent >= 4 || /^[| ]*\| {4}/.test(output.text));
    const entry =
      output.isTaken || isInMessage
        ? undefined
        : long
          ? entryOf(long[1] ?? '', long[2] ?? '', output)
          : readOneLine(text, output, inside, isShort ? SHORT_HASH_FIRST : HASH_FIRST);
    if (entry && !(run?.isLong && !long && !afterBlank)) {
      const continues =
        run && run.isLong === Boolean(long) && (!afterBlank || run.isLong || (isAsked && segment.isCode));
      if (!run || !continues) {
        run = { entries: [], lines: [], isLong: Boolean(long) };
        runs.push(run);
      }
      const isSigned = !long && SIGNATURE.test(entry.text);
      run.entries.push(long || isSigned ? { ...entry, text: '' } : entry);
      awaitsSubject = isSigned ? run.entries.at(-1) : undefined;
      run.lines.push(output);
    } else if (run && output.text !== '') {
      if (!output.isTaken && continueEntry(run, text, output, isInMessage)) run.lines.push(output);
      else if (!(isAsked && segment.isCode) || output.isTaken) run = undefined;
    }
    afterBlank = output.text === '';
  }
  return runs;
}

function readOneLine(
  text: string,
  output: OutputLine,
  pattern: RegExp | undefined,
  opening: RegExp,
): LogEntry | undefined {
  const first = opening.exec(text);
  if (first && !pattern) return entryOf(first[1] ?? '', first[2] ?? '', output);
  const inside = (pattern ?? DATE_FIRST).exec(text);
  if (!inside) return undefined;
  const entry = entryOf(inside[2] ?? '', inside[3] ?? '', output);
  return { ...entry, text: `${inside[1]} ${entry.text}`.trim() };
}

function entryOf(hash: string, rest: string, output: OutputLine): LogEntry {
  const entry: LogEntry = { commit: pastedCitation(hash, output), text: rest.trim(), refs: [] };
  for (const { 0: whole, 1: inner = '', index } of rest.matchAll(
    /[([]([^()[\]]{1,600}(?:\([^()]{0,200}\)[^()[\]]{0,200}){0,4})[)\]]/g,
  )) {
    const refs = inner.split(/, ?/);
    const leads = /^[\s|-]*$/.test(rest.slice(0, index));
    const isCertain = refs.some((ref) => /^(?:HEAD\b|tag: |origin\/|refs\/)/.test(ref));
    if (
      !refs.every((ref) => REF.test(ref) || /^HEAD -> |^origin\//.test(ref)) ||
      !(isCertain || (leads && whole.startsWith('(')))
    )
      continue;
    // "(docs) Fix a typo" may be a branch or a subject, so a doubtful decoration stays in the text too.
    return { ...entry, refs, text: isCertain ? rest.replace(whole, '').trim() : entry.text };
  }
  return entry;
}

/** Takes a line that belongs to the last entry: a header field, its message, a diffstat or a piece of the graph. */
function continueEntry(run: LogRun, text: string, output: OutputLine, isInMessage: boolean): boolean {
  const entry = run.entries.at(-1) as LogEntry;
  if (GRAPH_ONLY.test(output.text) || ELISION.test(output.text)) return true;
  if (!run.isLong) {
    if (STAT_LINE.test(text)) return true;
    const isWrappedSubject = entry.text === '' && entry.commit.line === output.line - 1 && output.indent > 0;
    if (isWrappedSubject) entry.text = output.text;
    return isWrappedSubject;
  }
  const [, field = '', value = ''] = (entry.text === '' && !isInMessage && HEADER_FIELD.exec(text)) || [];
  if (field === 'Author') entry.author = value;
  else if (field === 'Date' || field === 'AuthorDate') entry.date = value;
  if (field || (STAT_LINE.test(text) && !isInMessage)) return true;
  if (entry.text !== '' || (entry.author === undefined && !isInMessage)) return isInMessage;
  entry.text = output.text.replace(/^[|\\/ ]+/, '');
  return true;
}

function readDecorations({ entries, block }: Log): Evidence[] {
  return entries.flatMap(({ commit, refs }) =>
    refs.flatMap((ref): Evidence[] => {
      const place = { commit, line: commit.line, block };
      const head = /^HEAD(?: (?:->|→) (\S+))?$/.exec(ref);
      if (head) return [{ kind: 'head', branch: head[1] && branchOfRef(head[1]), ...place }];
      const isRemote = ref.includes('/') && !/^(?:tag: |refs\/(?!remotes))|\/HEAD$/.test(ref);
      return isRemote ? [{ kind: 'proof', via: 'decoration', ref: branchOfRef(ref), ...place }] : [];
    }),
  );
}
