import type { Token } from 'markdown-it';
import { markdown } from './blocks.js';

/** Code spans swallow line ends, so a private character carries them through the parser. */
const LINE_END = '\ue000';
const CHUNK = 4000;
/** Markdown takes `__init__.py` outside code for bold. An escaped backtick opens no code. */
const DUNDER_FILE = /(?<!\\)`[^`]{0,300}`|__[a-z]{1,30}__(?=\.\w)/g;
const escapeDunder = (match: string): string => (match.startsWith('`') ? match : match.replaceAll('_', '\\_'));

/** The text that a reader sees, on the same lines. Code keeps its backticks, and a link's address follows its text. */
export function plainText(source: string): string {
  if (!/[*_~[\\&<]|``/.test(source)) return source;
  const marked = source.replaceAll(LINE_END, '').replaceAll('\n', ` ${LINE_END} `).replace(DUNDER_FILE, escapeDunder);
  let text = '';
  for (let start = 0; start < marked.length; ) {
    const space = marked.slice(start, start + CHUNK).lastIndexOf(' ');
    const end = start + (marked.length - start > CHUNK && space > 0 ? space : CHUNK);
    text += flatten(marked.slice(start, end));
    start = end;
  }
  return text.replace(/ ?\ue000 ?/g, '\n');
}

function flatten(chunk: string): string {
  const tokens: Token[] = [];
  markdown.inline.parse(chunk, markdown, {}, tokens);
  const parts: string[] = [];
  let struck = 0;
  let address = '';
  for (const token of tokens) {
    if (token.type === 's_open') struck++;
    else if (token.type === 's_close') struck--;
    else if (struck > 0 || token.type === 'image') parts.push(token.content.replace(/[^\ue000]/g, ''));
    else if (token.type === 'code_inline') parts.push(`\`${token.content.replaceAll('`', "'")}\``);
    else if (token.type === 'link_open')
      address = token.markup === 'autolink' ? '' : ` ${String(token.attrGet('href')).replace(/[\r\n]/g, '')} `;
    else if (token.type === 'text_special') parts.push(token.content.replace(/[\r\n\ue000]/, ' '));
    else parts.push(token.type === 'link_close' ? address : token.content);
  }
  return parts.join('');
}
