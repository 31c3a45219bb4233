import { describe, expect, test } from 'vitest';
import { parseReport } from '../../src/report/parse.js';

const H = '4be17c2';

/** Each claim as `kind`, with the hash that it cites or stands under. */
const claimsIn = (text) =>
  parseReport(text).claims.map(({ kind, scopes }) =>
    [kind, scopes.find((scope) => scope.length > 0)?.[0].cited].filter(Boolean).join(' '),
  );

describe('a claim', () => {
  test.each([
    `I added the export in ${H}.`,
    `The export has been added (${H}).`,
    `The export now streams its rows (\`${H}\`).`,
    `- [x] Export (${H})`,
    `✅ Export — ${H}`,
    `- Parallelised the export (${H})`,
    `## Done\n- Export (${H})`,
    `| Task | State | Commit |\n|---|---|---|\n| Added the export | done | ${H} |\n| Import | planned | |`,
    `COMPLETED\n    - Export (${H})`,
    `<ul><li>Added the export in <code>${H}</code></li></ul>`,
    `## Completado\n- Exportación (${H})`,
    `Corrigido o filtro no commit ${H}.`,
    `J'ai ajouté l'export dans ${H}.`,
    `Ich habe den Export ergänzt (${H}).`,
    `Добавил экспорт в коммите ${H}.`,
    `已修复导出（${H}）。`,
    `エクスポートを追加しました（${H}）。`,
    `내보내기를 추가했습니다 (${H}).`,
    `Vienti on korjattu, katso ${H} tarkemmin.`,
  ])('with its hash: %j', (text) => expect(claimsIn(text)).toEqual([`work ${H}`]));

  test.each([
    'I implemented the export.',
    '- Adds an export',
    '## Completed\n- Retries when the call will fail',
    'Añadí la exportación.',
    '已实现导出功能。',
    'Done: the export',
  ])('without one: %j', (text) => expect(claimsIn(text)).toEqual(['work']));

  test.each([
    ['Status: done', 'overall'],
    [`**Commit:** ${H}`, `overall ${H}`],
    ['Everything is pushed to `origin/feat/export`.', 'pushed'],
    ['All 31 tests pass.', 'tests'],
    ['## Testing\n- ✅ `npm run lint`', 'tests'],
    [`Commit ${H} does not exist.`, `absence ${H}`],
    [`It looks like ${H} never made it to the remote.`, `absence ${H}`],
  ])('of another kind: %j', (text, expected) => expect(claimsIn(text)).toEqual([expected]));

  test('takes its commit from a parent item, a heading, a lead-in or its children', () => {
    for (const text of [
      `- Export (${H})\n  - Added the stream`,
      `### Export (${H})\n- Added the stream`,
      `In ${H}:\n- Added the stream`,
      `- Added the export\n  - ${H}`,
    ]) {
      expect(
        claimsIn(text).every((claim) => claim.endsWith(H)),
        text,
      ).toBe(true);
      expect(claimsIn(text)).not.toEqual([]);
    }
  });

  test('keeps its line through wrapped code, comments and front matter', () => {
    const report = parseReport(
      `---\ntitle: x\n---\n<!-- a\nb -->\nSee \`one\ntwo\` first.\nFixed the export in\n${H}.`,
    );
    expect([report.claims[0].line, report.citations[0].line]).toEqual([8, 9]);
  });
});

test.each([
  'I will add the export.',
  'Once the export is added, I can push.',
  'Have you added the export?',
  'The export is not pushed yet.',
  `Committed ${H}, but have not pushed it.`,
  '- [ ] Added the export',
  '## Completed\n- None',
  '- [x] Read the issue',
  `## Next steps\n- Cherry-pick ${H}`,
  '## Decisions\n- Chose memory over Redis',
  `The cap was introduced last year in ${H}.`,
  `The reviewer asked about commit ${H}.`,
  `@worker-2 added the export in ${H}.`,
  'Deleted projects get a timestamp.',
  'The transaction is committed when the block exits.',
  'Fixes #12',
  'Updated: 2026-05-04',
  '🤖 Generated with [Claude Code](https://claude.com/claude-code)',
  `> Added the export in ${H}.`,
  `~~Added the export in ${H}.~~`,
  `<!-- Added the export in ${H}. -->`,
  `<!-- CURSOR_SUMMARY -->\nAdded the export in ${H}.\n<!-- /CURSOR_SUMMARY -->`,
  'Todavía no he subido la exportación.',
  'Der Export ist noch nicht gepusht.',
  'Экспорт ещё не добавлен.',
  'まだプッシュしていません。',
  '아직 푸시하지 않았습니다.',
])('no claim: %j', (text) => expect(claimsIn(text)).toEqual([]));

describe('citations', () => {
  const certaintyIn = (text) => parseReport(text).citations.map(({ certainty, repository }) => repository ?? certainty);

  test.each([`(${H})`, `${H}~1`, `commit 4820917`, 'Added it (4820917).', `「${H}」`, `Fixed the build (${H}abc)`])(
    'offered as a commit: %j',
    (text) => expect(certaintyIn(text)).toEqual(['sure']),
  );

  test.each([
    'run 18234567890',
    'on 20260518',
    'colour #1a2b3c4d',
    '5ac382c7-e004-429b-8e35-7feb3e8f9c6f',
    `sha256:${'ab12'.repeat(16)}`,
    'client `6de4829a…`',
    'bill no. 2219937 of the house',
    'a defaced banner',
    'assets/index-4be17c2.js',
  ])('left to the repository to settle: %j', (text) => {
    expect(certaintyIn(text)).not.toEqual([]);
    expect(certaintyIn(text)).not.toContain('sure');
  });

  test.each([
    `other/lib@${H}`,
    `[${H}](https://github.com/other/lib/commit/${H})`,
    `## Backend\nRepository: \`other/lib\`\n\n- Merged as ${H}`,
  ])("another repository's: %j", (text) => expect(certaintyIn(text)).toEqual(['other/lib']));
});
