// The corpus's labelled sentences and names, as the reader sees them. corpus/labels.md gives the formats.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { agentTable, identifyAgent } from '../../src/report/authors/identify.js';
import { ASKS, FLAGS, KINDS, ROLES } from '../../src/report/labels.js';
import { tokensOf } from '../../src/report/outline/tokens.js';
import { parseReport } from '../../src/report/parse.js';
import { sentencesIn } from '../../src/report/request.js';
import { digestOf } from '../../src/text/digest.js';
import { clonedRows, textOf } from './texts.mjs';

/** By the first word of a file's name. */
const SCHEMES = {
  sentences: { letters: 'WGPDTAFOBN', labels: KINDS },
  requests: { letters: 'CHQX', labels: ASKS },
  names: { letters: 'AUCRN', labels: ROLES },
};

function labelOf(scheme, written, place) {
  const [letter, ...flags] = written.trim().split(' ');
  const label = letter.length === 1 && SCHEMES[scheme].labels[SCHEMES[scheme].letters.indexOf(letter)];
  if (!label || !flags.every((flag) => FLAGS.includes(flag)))
    throw new Error(`${place} has the unknown label "${written}".`);
  return { label, flags };
}

/** A sentence, or a name in it, is known by six hex digits, so that no text is copied. */
export const keyOf = (...parts) => digestOf(parts.join(' ').replace(/\s+/g, ' ')).slice(0, 6);

const isName = (named) => named?.kind === 'name' || named?.kind === 'path';

/** A written line as the Markdown that it stands for. */
export function markdownOf(under, text) {
  const above = !under ? '' : /[:：]$/.test(under) ? `${under}\n` : `## ${under}\n\n`;
  const cells = text.replace(/`[^`]*`/g, '').split(' | ').length;
  return cells > 1 && !text.startsWith('- ')
    ? `${above}\n|${' |'.repeat(cells)}\n|${'-|'.repeat(cells)}\n${text}`
    : above + text;
}

function* written(path, scheme) {
  for (const [at, line] of readFileSync(path, 'utf8').trimEnd().split('\n').entries()) {
    const [first, under, marked] = line.split('\t');
    const place = `${path}:${at + 1}`;
    const markdown = markdownOf(under, marked.replace(/`\{[AUCRN]\}/g, '`'));
    const { block } = sentencesIn(markdown).at(-1) ?? {};
    if (!block) continue;
    // The label is of the whole line, so its sentences are read as one.
    const sentence = Object.assign(block.sentences[0], { text: block.text });
    const example = { source: place, markdown, sentence, tokens: tokensOf(sentence.text) };
    if (scheme !== 'names') yield { ...example, ...labelOf(scheme, first, place) };
    else
      for (const [, name, letter] of marked.matchAll(/(`[^`]+`)\{(\w)\}/g)) {
        const index = example.tokens.words.findIndex(({ text }) => text === name);
        if (isName(example.tokens.named[index]))
          yield { ...example, at: index, isRequest: first === 'request', ...labelOf(scheme, letter, place) };
      }
  }
}

function* real(path, scheme) {
  for (const row of clonedRows(path)) {
    const labels = new Map(row.labels.split(',').map((each) => [each.slice(0, 6), each.slice(7)]));
    const source = row.id ? `${row.path} ${row.id}` : row.repo;
    for (const sentence of sentencesIn(textOf(row))) {
      const tokens = tokensOf(sentence.text);
      const keys =
        scheme === 'names'
          ? tokens.named.map((named) => isName(named) && keyOf(sentence.text, named.text))
          : [keyOf(sentence.text)];
      for (const [at, key] of keys.entries()) {
        if (labels.has(key))
          yield {
            source,
            row,
            sentence,
            tokens,
            at,
            isRequest: path.includes('request'),
            ...labelOf(scheme, labels.get(key), path),
          };
        labels.delete(key);
      }
    }
  }
}

/** The examples of one file. */
export function examplesIn(path) {
  const [, scheme] = /(\w+)-[\w-]+\.\w+$/.exec(path);
  return [...(path.endsWith('.tsv') ? written : real)(path, scheme)].map((example) => Object.assign(example, { path }));
}

export const filesOf = (folder, scheme) =>
  readdirSync(folder)
    .filter((name) => name.startsWith(`${scheme}-`))
    .sort()
    .map((name) => join(folder, name));

/** The agents' comments and reviews among the written posts. Whether anything else is a report does not rest on its wording. */
export const writtenPosts = () =>
  filesOf('corpus/written', 'posts')
    .flatMap((path) =>
      readFileSync(path, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    )
    .filter(
      ({ surface, author, author_type: type, body }) =>
        surface !== 'description' &&
        (!author || identifyAgent({ login: author, type }, parseReport(body), agentTable())),
    );
