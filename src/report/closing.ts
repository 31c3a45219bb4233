import type { Report } from './types.js';

/** The words with which a forge closes an issue on merge. */
const CLOSES =
  /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +(?:[\w.-]+\/[\w.-]+)?(?:#|https?:\/\/\S+\/issues\/)(\d+)\b/gi;
const ISSUE = /(?:#|\/issues\/)(\d+)\b/g;
const PARTLY =
  /\bpart(?:ial(?:ly)?|ly)\b(?! (?:index|match|result|read|write|update|class|appl|load|fail))|\bin part\b|\b(?:first|one|only|just)(?: \w+){0,3} (?:parts?|half|steps?|phases?|items?)\b|\b(?:part|phase|step) (?:1|one)\b|\b(?:part|some|half|most) of (?:#|it\b|the issue)|\b(?:the rest|remain(?:der|ing|s))\b.{0,60}\b(?:follow-?up|later|separate|open)|\bnot (?:yet )?(?:fully|completely) (?:fix|resolv|clos|address)/i;
const MAX_LINES = 2000;

/** The issues that a text closes, and also calls partly done. Each comes with the sentence that says so. */
export function partlyClosed({ prose }: Report): { issue: string; line: number; sentence: string }[] {
  const sentences = prose.slice(0, MAX_LINES).flatMap((text, at) =>
    text
      .slice(0, 2000)
      .replace(/`[^`]*`/g, '')
      .split(/(?<=[.!?])\s+/)
      .map((sentence) => ({ sentence, line: at + 1 })),
  );
  const closed = new Map(
    sentences.flatMap(({ sentence, line }) =>
      [...sentence.matchAll(CLOSES)].map(([, issue = '']) => [issue, line] as const),
    ),
  );
  const partial = sentences.filter(({ sentence }) => PARTLY.test(sentence));
  return [...closed].slice(0, 20).flatMap(([issue, line]) => {
    const said = partial.find(({ sentence, line: at }) => {
      const issues = [...sentence.matchAll(ISSUE)].map(([, number]) => number);
      if (issues.length > 0) return issues.every((number) => number === issue);
      return closed.size === 1 && (/\bthe issue\b/i.test(sentence) ? /^\W*(?:this|it)\b/i.test(sentence) : at === line);
    });
    return said ? [{ issue, line, sentence: said.sentence }] : [];
  });
}
