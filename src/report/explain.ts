import { groupBy } from '../collections.js';
import { decode } from '../text/decode.js';
import { unseal } from '../text/prose.js';
import { isFooter } from './authors/identify.js';
import { UNNAMED_REPOSITORY } from './citations/repository.js';
import type { SentenceReading } from './claims/sentence.js';
import { asDescription } from './detection/detect.js';
import { asHandoff } from './handoff/read.js';
import { likeliest, weightiestWords } from './model/classify.js';
import type { Sentence } from './outline/blocks.js';
import { parseReport } from './parse.js';
import type { Decision } from './table.js';
import { type Citation, type Evidence, needsProof, type Report } from './types.js';

/** One thing that the reader made of a line. */
interface Remark {
  line: number;
  /** What it was read as: "claim (work)", "passed over". */
  as: string;
  /** The part of the line that it concerns, unless that is all of it. */
  part?: string;
  reasons: readonly Pick<Decision, 'name'>[];
}

export interface Explanation {
  report: Report;
  /** The lines that are not blank. */
  lines: { line: number; text: string; remarks: Remark[] }[];
}

const CITATIONS = { sure: 'citation', doubtful: 'citation, if the remote has it', unlikely: 'no citation' };

const because = (name: string): Remark['reasons'] => [{ name }];

/** How the reader takes each line of a text, and why. A handoff is read as a file, anything else as an agent's description. */
export function explainReport(input: string | Uint8Array, isHandoff = false): Explanation {
  const readings: [Sentence, SentenceReading][] = [];
  const parsed = parseReport(input, (...reading) => readings.push(reading));
  const report = isHandoff ? asHandoff(parsed) : asDescription(parsed);
  const claims = groupBy(report.claims, ({ line }) => line);
  const perLine = groupBy(readings, ([{ line }]) => line);
  const remarks: Remark[] = [
    ...readings.flatMap(([sentence, { chances, kind, flags, subjects, certainty }]) => {
      const { line, text, block } = sentence;
      const claim = (claims.get(line) ?? claims.get(block.line))?.find(
        (each) => unseal(each.text).includes(text) && (kind || unseal(each.text) === text),
      );
      const best = likeliest(chances);
      const words = weightiestWords(sentence, best).map((word) => `"${word}"`);
      const reason = `${best}, ${Math.round(100 * chances[best])}%${words.length > 0 ? `, by ${words.join(', ')}` : ''}`;
      return [
        {
          line,
          as: claim
            ? `claim (${claim.kind}${certainty === 'sure' || !needsProof(claim) ? '' : `, ${certainty}`})`
            : 'passed over',
          part: (perLine.get(line)?.length ?? 0) > 1 ? text : undefined,
          reasons: [reason, ...[...flags].map((flag) => `says ${flag}`)].map((name) => ({ name })),
        },
        ...(claim?.subjects ?? [])
          .filter((each) =>
            subjects.some(
              ({ kind, reason, text }) => kind === each.kind && text === each.text && reason === each.reason,
            ),
          )
          .map((each) => ({
            line,
            as: `subject (${each.kind}, ${each.action}${each.certainty === 'sure' ? '' : `, ${each.certainty}`})`,
            part: each.text,
            reasons: because(each.reason),
          })),
      ];
    }),
    ...report.citations.flatMap(explainCitation),
    ...report.evidence.flatMap(explainEvidence),
    ...report.replaces.map(({ line }) => ({ line, as: 'replacement', reasons: because('opens with "Replaces:"') })),
  ];
  const byLine = groupBy(remarks, ({ line }) => line);
  const continued = new Set(readings.flatMap(([{ line, text }]) => text.split('\n').map((_, offset) => line + offset)));
  const lines = (decode(input).text ?? '').split('\n').flatMap((text, at) => {
    const line = at + 1;
    const others = continued.has(line)
      ? []
      : [{ line, as: 'passed over', reasons: because(whySkipped(report, line, text)) }];
    return text.trim() ? [{ line, text, remarks: byLine.get(line) ?? others }] : [];
  });
  return { report, lines };
}

function explainCitation({ line, cited, certainty, isReference, repository, reasons }: Citation): Remark[] {
  const owner = repository ? ` of ${repository === UNNAMED_REPOSITORY ? 'another repository' : repository}` : '';
  const as =
    certainty === 'unlikely'
      ? CITATIONS.unlikely
      : `${CITATIONS[certainty]}${owner}${isReference ? ', as background' : ''}`;
  return reasons ? [{ line, as, part: cited, reasons }] : [];
}

function explainEvidence(item: Evidence): Remark[] {
  const remark = (what: string, why: string, line = item.line, part?: string): Remark => ({
    line,
    as: `evidence (${what})`,
    part,
    reasons: because(why),
  });
  if (item.kind === 'log')
    return item.entries.map(({ commit }) => remark('log', 'a line of `git log`', commit.line, commit.cited));
  if (item.kind === 'proof')
    return [remark('remote proof', `shows the remote branch through ${item.via}`, item.line, item.ref)];
  if (item.kind === 'head')
    return [remark('checkout', 'shows where HEAD is', item.line, item.commit?.cited ?? item.branch)];
  return [
    item.kind === 'dirty'
      ? remark('uncommitted file', 'a line of `git status`')
      : remark('remote', 'the address of a remote'),
  ];
}

function whySkipped(report: Report, line: number, text: string): string {
  const { blocks } = report;
  const [lines, prose] = [unseal(report.lines), unseal(report.prose)];
  if ([...blocks.values()].some(({ from, to }) => from <= line && line <= to)) return 'part of pasted git output';
  if (/^\s*>/.test(text)) return 'a quotation';
  if (/^\s*(?:```|~~~)/.test(text) || (lines[line - 1]?.trim() && !prose[line - 1])) return 'code';
  if (isFooter(text)) return "an agent's signature";
  return lines[line - 1]?.trim() ? 'layout, with no words of its own' : "hidden, or not the author's own text";
}
