import type { Layout } from '../markdown/layout.js';
import { type CommandLine, readCommandLine } from './command.js';
import type { Segment } from './segment.js';

/** Git commands whose output has hashes in it and is neither a log nor a proof. */
const MISLEADING =
  /^(?:reflog|stash|blame|annotate|ls-tree|ls-files|cherry|submodule|worktree|diff|range-diff|bisect|fsck|cat-file|tag|rebase)$/;
/** How many lines may lie between a command and the fence that holds its output. */
const CARRY = 4;
const MAX_LINE_LENGTH = 2000;

export interface Transcript {
  segments: Segment[];
  /** The lines that are commands, with their blocks. */
  commandLines: Map<number, number>;
}

/** Cuts the author's lines into commands with their output. It reads raw lines, since Markdown mangles unfenced output. */
export function segmentsOf({ lines, codeBlocks }: Layout): Transcript {
  const transcript: Transcript = { segments: [], commandLines: new Map() };
  let segment: Segment | undefined;
  let isSkipping = false;
  let block = 0;
  let margin: number | undefined;
  let hint: { command: CommandLine; line: number } | undefined;
  const open = (line: number, isCode: boolean, command?: CommandLine): Segment => {
    const opened = {
      commands: command?.commands ?? [],
      line,
      block,
      hasPrompt: command?.hasPrompt ?? false,
      isCode,
      mentionsRevParse: false,
      output: [],
    };
    transcript.segments.push(opened);
    return opened;
  };

  for (const [index, raw] of lines.entries()) {
    const line = index + 1;
    const code = codeBlocks[index] ?? 0;
    const isCode = code !== 0;
    const text = raw.length > MAX_LINE_LENGTH ? '' : unwrap(raw.trim(), isCode);
    const entersBlock = code !== (codeBlocks[index - 1] ?? 0);
    if (isCode) block = code;
    else if (entersBlock || !lines[index - 1]?.trim()) block = line;
    if (entersBlock) {
      const isUnanswered = segment?.commands.length && segment.output.every((output) => output.text === '');
      // Unfenced, the indented message of a long log is a code block to Markdown.
      const isIndentedMessage =
        segment?.isCode === false &&
        (isCode
          ? raw.startsWith('    ') && /^[| ]*\w*(?:Date|Author|Commit):/.test(lines[index - 2] ?? '')
          : lines[index - 1]?.startsWith('    ') && segment.output.at(-1)?.line === index);
      if (isUnanswered && segment && line - segment.line <= CARRY) segment.isCode ||= isCode;
      else if (!isIndentedMessage)
        segment = isCode && hint && line - hint.line <= CARRY ? open(line, true, hint.command) : undefined;
      if (!isIndentedMessage) margin = undefined;
      isSkipping = false;
    }
    if (text !== '') margin ??= raw.length - raw.trimStart().length;

    const command = readCommandLine(text);
    if (command && (isCode || command.hasPrompt || isBareCommand(text, command))) {
      const follows =
        segment &&
        !command.hasPrompt &&
        !segment.hasPrompt &&
        segment.line === line - 1 &&
        segment.output.length === 0 &&
        segment.commands.length < 20;
      if (segment && follows) Object.assign(segment, { line, commands: [...segment.commands, ...command.commands] });
      else segment = open(line, isCode, command);
      segment.mentionsRevParse ||= /rev-parse|ls-remote/.test(text);
      isSkipping = !segment.mentionsRevParse && segment.commands.every(({ name }) => MISLEADING.test(name));
      if (command.commands.length > 0) transcript.commandLines.set(line, block);
      if (command.result) segment.output.push({ text: command.result, indent: 0, line, block, isTaken: false });
      hint = undefined;
      continue;
    }
    if (!isCode && text !== '') hint = commandNamedIn(raw, line);
    // Whatever a script is called, git's own account of a push opens with the remote's address.
    if (segment?.commands.length === 0 && /^To \S+[/:]\S+$/.test(text)) isSkipping = false;
    if (isSkipping && (isCode || block === segment?.block)) continue;
    if (!segment && text === '') continue;
    segment ??= open(line, isCode);
    const indent = raw.replace(/^\t/, '    ').search(/\S|$/) - (margin ?? 0);
    segment.output.push({ text, indent, line, block, isTaken: false });
  }
  return transcript;
}

/** Whether an unfenced line is a command, unlike the sentence "git log shows two commits". */
function isBareCommand(text: string, { commands }: CommandLine): boolean {
  return commands.length > 0 && !/[.,]$/.test(text) && (text.split(' ').length <= 5 || / --?\w| → | -> /.test(text));
}

/** Output is also pasted as shell comments, after arrows, and as a code span on each line. */
function unwrap(text: string, isCode: boolean): string {
  if (isCode) return text.replace(/^(?:# (?:→ |=> )?|→ |=> |⎿ +)(?!git )/, '').trim();
  const spans = /^(?:[-*] )?(?:\*\*)?`([^`]+)`(?:\*\*)?(?::? *(→|->|=>|:) *`([^`]+)`\.?|:)?$/.exec(text);
  if (!spans || (/^[-*] /.test(text) && !/^(?:\$ )?git |refs\/heads/.test(spans[1] ?? ''))) return text;
  return spans[3] ? `${spans[1]} → ${spans[3]}` : (spans[1] ?? text);
}

/** "The output of `git log --oneline`:" names the command for the fence below it. */
function commandNamedIn(text: string, line: number): { command: CommandLine; line: number } | undefined {
  const named = /`(git [^`]{1,300})`[^`.]{0,40}$/.exec(text.slice(-400))?.[1];
  const command = named ? readCommandLine(named) : undefined;
  return command && { command, line };
}
