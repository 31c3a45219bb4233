import { unseal } from '../../text/prose.js';
import { HANDOFF_MARKER } from '../markers.js';
import type { Report } from '../types.js';

const MAX_LINES = 50;
const MAX_BRIEF_TOKENS = 400;

interface Format {
  name: 'sections' | 'WAKE' | 'BRIEF';
  /** A file name or title that announces the format. */
  title?: RegExp;
  /** Without that, how many parts make it recognisable. */
  quorum: number;
  parts: Readonly<Record<string, RegExp>>;
}

const FORMATS: readonly Format[] = [
  {
    name: 'BRIEF',
    title: /^\W*(?:handoff )?brief(?:ing)?\b/i,
    quorum: Number.POSITIVE_INFINITY,
    parts: {
      Goal: /goal|task|objective|mission|background/i,
      State: /state|status|done|completed|result/i,
      Next: /next|to ?do|follow|remaining/i,
    },
  },
  {
    name: 'WAKE',
    title: /^\W*wake\b/i,
    quorum: 5,
    parts: {
      Goal: /goal|objective/i,
      State: /state|status/i,
      Beliefs: /belie(?:f|ve)/i,
      'What is broken': /broken/i,
      Next: /next/i,
      Warnings: /warning/i,
    },
  },
  {
    name: 'sections',
    quorum: 3,
    parts: {
      Completed: /^\W*(?:completed|done)\b/i,
      'In Progress': /in[ -]progress/i,
      Decisions: /decision/i,
      Blockers: /block(?:er|ed)/i,
      'Next Steps': /^\W*next\b/i,
    },
  },
];

const CONFIDENCE =
  /\d ?%|\b0\.\d|\b(?:confiden|sure|certain|likely|probabl|guess|high|medium|low|none|verified|unverified)/i;

export const hasConfidence = (belief: string): boolean => CONFIDENCE.test(belief);

export function recogniseFormat(
  handoff: Report,
  path: string,
): { name: Format['name']; missing: string[] } | undefined {
  const labels = handoff.labels.map(({ text }) => unseal(text));
  const titles = [
    path.split('/').at(-1) ?? '',
    ...handoff.labels
      .filter(({ isHeading }) => isHeading)
      .slice(0, 1)
      .map(({ text }) => unseal(text)),
  ];
  const marked = handoff.comments.find((comment) => comment.startsWith(`${HANDOFF_MARKER} `))?.split(' ')[1];
  for (const { name, title, quorum, parts } of FORMATS) {
    const missing = Object.keys(parts).filter((part) => !labels.some((label) => parts[part]?.test(label)));
    const isRecognised = marked
      ? marked === name.toLowerCase()
      : titles.some((text) => title?.test(text)) || Object.keys(parts).length - missing.length >= quorum;
    if (!isRecognised) continue;
    const beliefs = handoff.labels.findIndex(({ text }) => parts.Beliefs?.test(unseal(text)));
    const until = handoff.labels
      .slice(beliefs + 1)
      .find(({ text, isHeading }) => isHeading || Object.values(parts).some((part) => part.test(unseal(text))));
    const said =
      beliefs === -1
        ? undefined
        : handoff.prose
            .slice((handoff.labels[beliefs]?.line ?? 1) - 1, (until?.line ?? Number.POSITIVE_INFINITY) - 1)
            .slice(0, 200);
    if (said && !hasConfidence(said.join('\n').replace(/^#.*/, ''))) missing.push('a confidence for its beliefs');
    return { name, missing };
  }
  return undefined;
}

/** Estimates tokens with no tokenizer: four ASCII characters count as one, and so does each other character. */
function countTokens(text: string): number {
  const compact = text.replace(/\s+/g, ' ').trim();
  const ascii = compact.replace(/[^ -~]/g, '').length;
  return Math.ceil(ascii / 4) + [...compact].length - ascii;
}

/** A handoff's size without its evidence, against the budget of its format. */
export function measureHandoff(
  handoff: Report,
  path: string,
): { size: number; budget: number; unit: 'lines' | 'tokens' } {
  if (recogniseFormat(handoff, path)?.name === 'BRIEF')
    return { size: countTokens(handoff.prose.join('\n')), budget: MAX_BRIEF_TOKENS, unit: 'tokens' };
  const evidence = [...handoff.blocks.values()].reduce((lines, { from, to }) => lines + to - from + 1, 0);
  const lines = handoff.prose.length - (unseal(handoff.prose).at(-1) === '' ? 1 : 0);
  return { size: lines - evidence, budget: MAX_LINES, unit: 'lines' };
}
