import type { ProofSource } from '../../config/config.js';
import { lineEndOf, withBlock } from '../../files/edit.js';
import { asComment, PROTOCOL_MARKER } from '../../report/markers.js';
import { KNOWN_LINES, PROTOCOL_FILE, protocolFor } from '../protocol.js';

const OPENING = asComment(PROTOCOL_MARKER);
const CLOSING = asComment(`/${PROTOCOL_MARKER}`);
const IMPORT = `@${PROTOCOL_FILE}`;

function upgraded(text: string, proof: ProofSource): string {
  const today = new Map([...KNOWN_LINES].map(([line, at]) => [line, protocolFor(proof).at(at)]));
  return text.replace(/^[^\r\n]+/gm, (line) => today.get(line) ?? line);
}

export const withProtocol = (text: string | undefined, proof: ProofSource): string =>
  text?.includes(OPENING) ? upgraded(text, proof) : withBlock(text, [OPENING, ...protocolFor(proof), CLOSING]);

/** Adds the import of AGENTS.md, between markers that tell it from one that the user wrote. */
export const withImport = (text: string | undefined, proof: ProofSource): string =>
  text?.includes(IMPORT) || text?.includes(OPENING)
    ? upgraded(text, proof)
    : withBlock(text, [OPENING, IMPORT, CLOSING]);

/** The text without the section that `init` added. Lines that a user put inside it stay. */
export function withoutSection(text: string, isImportBroken: boolean): string {
  const lineEnd = lineEndOf(text);
  const lines = text.split(lineEnd);
  const ours = new Set([OPENING, CLOSING, IMPORT, ...KNOWN_LINES.keys()]);
  const marked = lines.findIndex((line) => line.trim() === OPENING);
  const from = marked === -1 && isImportBroken ? lines.indexOf(IMPORT) : marked;
  if (from === -1) return text;
  const closing = lines.findIndex((line) => line.trim() === CLOSING);
  const to = marked === -1 ? from + 1 : closing > from ? closing + 1 : lines.length;
  const kept = lines.slice(from, to).filter((line) => !ours.has(line.trim()));
  const hasGap = kept.length === 0 && lines[from - 1] === '';
  const rest = [...lines.slice(0, hasGap ? from - 1 : from), ...kept, ...lines.slice(to)];
  return rest.join(lineEnd);
}
