const OPENING = /<details>\s{0,20}<summary>\s{0,20}Original prompt\s{0,20}<\/summary>/i;
const NEXT_PART = '<!-- START COPILOT CODING AGENT';

/**
 * Blanks the task that Copilot quotes under its description. That must come before any parsing, because Copilot cuts a
 * long task off anywhere, even inside a code fence, which would then swallow the rest.
 */
export function withoutQuotedPrompt(text: string): string {
  const start = text.search(OPENING);
  if (start === -1) return text;
  const next = text.indexOf(NEXT_PART, start);
  let [depth, end] = [0, start];
  for (const { 0: tag, index } of text.slice(start, next === -1 ? undefined : next).matchAll(/^<\/?details>/gim)) {
    const closes = tag[1] === '/';
    depth += closes ? -1 : 1;
    if (closes) end = start + index + tag.length;
    if (depth === 0) break;
  }
  return text.slice(0, start) + text.slice(start, end).replace(/[^\n]+/g, '') + text.slice(end);
}
