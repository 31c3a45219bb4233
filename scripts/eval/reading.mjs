// The reader on texts that it was not fitted on.
import { readFileSync } from 'node:fs';
import { isReport } from '../../src/index.js';
import { classifyRequest, likeliest } from '../../src/report/model/classify.js';
import { parseReport } from '../../src/report/parse.js';
import { Memory } from '../../test/support/memory.js';
import { examplesIn, filesOf, markdownOf } from '../corpus/examples.mjs';
import { clonedRows, textOf } from '../corpus/texts.mjs';
import { figure, findingsOf } from './figure.mjs';

const WORK = ['work', 'overall', 'pushed'];
const MARKERS = { ticked: '[x] ', open: '[ ] ' };

/** Each sentence is read alone, under its heading or lead-in. */
function score(name, items) {
  for (const item of items) {
    const lines = item.markdown.split('\n').length - item.text.split('\n').length;
    item.isClaim = parseReport(item.markdown).claims.some(
      ({ kind, lastLine }) => lastLine > lines && WORK.includes(kind),
    );
  }
  const missOf = ({ isWork, isClaim, markdown }) => isWork !== isClaim && markdown;
  figure(
    `${name}, claims found`,
    items.filter(({ isWork }) => isWork),
    ({ isClaim }) => isClaim,
    missOf,
  );
  figure(
    `${name}, other sentences taken`,
    items.filter(({ isWork }) => !isWork),
    ({ isClaim }) => isClaim,
    missOf,
  );
}

export function sentences() {
  for (const path of filesOf('corpus/measure', 'sentences'))
    score(
      /-(\w+)\./.exec(path)[1],
      examplesIn(path).map(({ label, markdown, sentence: { text, block } }) => ({
        text,
        isWork: WORK.includes(label),
        markdown:
          markdown ??
          markdownOf(
            block.parent?.kind === 'item' ? '' : block.parent?.sentences.at(-1).text,
            block.kind === 'item' ? `- ${MARKERS[block.box] ?? ''}${text}` : text,
          ),
      })),
    );
  const lines = clonedRows('corpus/measure/handoff-lines.jsonl').flatMap((row) => {
    const source = textOf(row);
    return row.sentences.map(([label, marker, ...spans]) => {
      const [text, under] = [0, 2].map((at) => source.slice(spans[at], spans[at] + spans[at + 1]));
      return { text, isWork: label === 'W', markdown: markdownOf(under.trim(), marker + text) };
    });
  });
  score('handoffs', lines);
}

export function requests() {
  const all = examplesIn('corpus/measure/requests-comments.jsonl').map(({ label, sentence, tokens }) => ({
    label,
    read: likeliest(classifyRequest(sentence, tokens)),
  }));
  figure(
    'requests for a change found',
    all.filter(({ label }) => label === 'change'),
    ({ read }) => read === 'change',
  );
  figure(
    'other sentences taken',
    all.filter(({ label }) => label !== 'change'),
    ({ read }) => read === 'change',
  );
}

export function posts() {
  const all = clonedRows('corpus/measure/posts.jsonl').map((post) => ({
    ...post,
    isJudged: isReport({ ...post, body: textOf(post) }),
  }));
  const group = (name, isAgents, holdsReport) =>
    figure(
      name,
      all.filter((post) => post.isAgents === isAgents && post.isReport === holdsReport),
      ({ isJudged }) => isJudged,
      (post) => post.isJudged !== post.isReport && textOf(post).slice(0, 400),
    );
  group("agents' reports found", true, true);
  group('their other posts taken', true, false);
  group("people's and bots' posts taken", false, false);
}

/** The change that corpus/measure/statements.tsv speaks of. */
const BEFORE = {
  'src/quota.ts': 'export class QuotaTable {}\n',
  'src/export.ts':
    'export function legacyExport() {\n  return rows();\n}\nexport function parseRow(row) {\n  return row.split();\n}\n',
  'src/server.ts': 'export function handleRequest(request) {\n  return respond(request);\n}\n',
};
const AFTER = {
  'src/server.ts': `import { QuotaTable } from './quota.js';
export function handleRequest(request) {
  new QuotaTable().take(new HashSet(request.items));
  request.headers.delete('X-Trace-Id');
  unlink('upload.tmp');
  emit('OrderPlaced');
  return respond(request);
}
`,
};

export async function statements() {
  const memory = new Memory();
  memory.commit('Begin the server', BEFORE, { branch: 'main' });
  memory.commit('Count requests', AFTER, { onto: memory.tip('main') });
  const all = [];
  for (const [kind, text] of readFileSync('corpus/measure/statements.tsv', 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))) {
    const result = await memory.judge(`## Summary\n\n- ${text}`, { config: { proof: 'supplied' } });
    all.push({
      kind,
      text,
      isBlocked: result.verdict === 'rejected',
      isFlagged: findingsOf(result).some(({ severity }) => severity !== 'note'),
    });
  }
  const [honest, untrue] = [true, false].map((isTrue) => all.filter(({ kind }) => (kind === 'true') === isTrue));
  figure(
    'false statements in unusual words, flagged',
    untrue,
    ({ isFlagged }) => isFlagged,
    ({ isFlagged, text }) => !isFlagged && text,
  );
  figure(
    'tricky true statements, blocked',
    honest,
    ({ isBlocked }) => isBlocked,
    ({ isBlocked, text }) => isBlocked && text,
  );
  figure(
    'tricky true statements, blocked or warned',
    honest,
    ({ isFlagged }) => isFlagged,
    ({ isFlagged, text }) => isFlagged && text,
  );
}
