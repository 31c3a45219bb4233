import type { Layout } from '../markdown/layout.js';
import type { Evidence, LineRange } from '../types.js';
import { readBranch } from './branch.js';
import { readLog } from './log.js';
import { readLsRemote } from './ls-remote.js';
import { readPush } from './push.js';
import { readRemote } from './remote.js';
import { readRevParse } from './rev-parse.js';
import type { OutputReader, Segment } from './segment.js';
import { segmentsOf } from './segments.js';
import { readStatus } from './status.js';

/** The strictest shapes come first, since almost any line that opens with a hash could be a log. */
const READERS: readonly OutputReader[] = [
  readPush,
  readLsRemote,
  readStatus,
  readBranch,
  readRemote,
  readRevParse,
  readLog,
];

export interface PastedOutput {
  evidence: Evidence[];
  /** The lines that are commands or their output, and so not the author's prose. */
  lines: Set<number>;
  blocks: Map<number, LineRange>;
}

export function readEvidence(layout: Layout): PastedOutput {
  const { segments, commandLines } = segmentsOf(layout);
  const pasted: PastedOutput = { evidence: [], lines: new Set(), blocks: new Map() };
  const answeredBlocks = new Set(
    segments.flatMap((segment) => segment.output.filter(({ text }) => text !== '').map(({ block }) => block)),
  );
  const cover = (line: number, block: number): void => {
    const range = pasted.blocks.get(block) ?? { from: line, to: line };
    pasted.blocks.set(block, { from: Math.min(range.from, line), to: Math.max(range.to, line) });
    pasted.lines.add(line);
  };
  for (const segment of segments) {
    for (const item of readSegment(segment)) {
      if (item.kind === 'proof' && !answeredBlocks.has(item.block)) item.mayBeInstruction = true;
      pasted.evidence.push(item);
    }
    for (const output of segment.output) if (output.isTaken) cover(output.line, output.block);
  }
  for (const [line, block] of commandLines) cover(line, block);
  for (const [block, range] of pasted.blocks) {
    if (layout.codeBlocks[block - 1] !== block) continue;
    range.from = block;
    while (layout.codeBlocks[range.to] === block) range.to++;
  }
  return pasted;
}

function readSegment(segment: Segment): Evidence[] {
  return READERS.flatMap((read) => read(segment)).sort((one, other) => one.line - other.line);
}
