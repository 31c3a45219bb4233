// What the gate relies on, whatever the forge. Each forge's own test file gives the `stage`.
import { expect } from 'vitest';
import { SYSTEM_CLOCK } from '../../src/clock.js';
import { Client } from '../../src/forges/api/client.js';
import { publisherOf } from '../../src/forges/api/publisher.js';
import { forgeOf } from '../../src/forges/open.js';
import { SILENT } from '../../src/log.js';
import { test } from './fixtures.js';
import { BRANCH } from './project.js';

const MARKED = '<!-- pushproof:summary -->\n';

/**
 * `stage(p, body)` opens pull request 1 on the project's branch, with `mode: warn` in the config. It gives the
 * `connection`, and ways to `say`, `review`, `edit`, `push` and `check` as the forge's users would.
 */
export function forgeContract(stage) {
  async function open(p) {
    const scene = await stage(p, 'Keeps the cart.');
    const fresh = () => {
      const client = new Client(scene.connection, SYSTEM_CLOCK, SILENT);
      const forge = forgeOf(client, {
        configPath: '.github/pushproof.yml',
        isSummaryAuthor: true,
        temporaryDirectory: p.directory,
      });
      return { forge, publisher: publisherOf(client, forge) };
    };
    return { ...scene, ...fresh(), head: p.work.sha() };
  }

  test('reads a pull request, its thread and its config', async ({ p }) => {
    const { forge, head, say, review, edit } = await open(p);
    await edit(await say('Frist', 'owner'), 'First');
    await review('src/cart.js', 'Why?', 'Because.');
    const pull = await forge.readPull(1);
    expect(pull).toMatchObject({
      number: 1,
      isOpen: true,
      isDraft: false,
      branch: BRANCH,
      head,
      base: { name: 'main' },
      twins: [],
    });
    expect([pull.paths, Buffer.from(pull.config).toString()]).toEqual([
      ['src/cart.js', 'src/totals.js'],
      'mode: warn\n',
    ]);
    expect(pull.commits.map(({ message }) => message.trim()).sort()).toEqual([
      'Keep the cart after login',
      'Round totals to whole cents',
    ]);
    const [description, comment, question, answer] = pull.posts.filter(({ body }) => body);
    expect([description.source.kind, description.body]).toEqual(['description', 'Keeps the cart.']);
    expect(comment).toMatchObject({
      body: 'First',
      author: { login: 'owner', type: 'User' },
      editedAt: expect.any(Number),
    });
    expect(answer).toMatchObject({ body: 'Because.', path: 'src/cart.js', replyTo: question.key, editedAt: undefined });
    const revisions = (await forge.revisions([comment])).get(comment.key);
    expect(revisions?.map(({ body }) => body)).toEqual(forge.capabilities.editHistory ? ['Frist', 'First'] : undefined);
    expect([await forge.canWrite('owner'), await forge.canWrite('passer-by')]).toEqual([true, false]);
  });

  test('reads a shared config, and tells a missing one', async ({ p }) => {
    const { forge } = await open(p);
    const { slug } = await forge.readPull(1);
    const read = async (path) => (await forge.readShared({ slug, path }))?.toString();
    expect([await read('.github/pushproof.yml'), await read('gate.yml')]).toEqual(['mode: warn\n', undefined]);
  });

  test('finds pull requests', async ({ p }) => {
    const { forge, head } = await open(p);
    expect([await forge.headOf(1), await forge.headOf(9)]).toEqual([head, undefined]);
    expect([await forge.pullsOfBranch(BRANCH), await forge.pullsOfBranch('other')]).toEqual([
      [{ number: 1, head }],
      [],
    ]);
    expect([await forge.pullsAtCommit(head), await forge.newestPulls(5)]).toEqual([[1], [1]]);
    expect(await forge.openPulls()).toMatchObject([{ number: 1, head, status: undefined }]);
    expect((await forge.merges([1, 9])).size).toBe(0);
  });

  test('gives the push history, and serves a tip that was overwritten', async ({ p }) => {
    const { forge, head, push } = await open(p);
    p.work.git('commit -q --amend -m Reworded');
    await push('--force');
    const { slug, base } = await forge.readPull(1);
    const pushes = await forge.pushes(slug, BRANCH, () => false);
    expect(pushes.map(({ before, after }) => [before, after])).toEqual([
      [undefined, head],
      [head, p.work.sha()],
    ]);
    const { repository, close } = await forge.openRepository([p.work.sha(), base.sha], [head], slug);
    const [{ after }] = await repository.changes(head);
    expect(Buffer.from(await repository.content(after)).toString()).toBe('export const cents = 100;\n');
    await close();
  });

  test('keeps one status and one summary, apart from other checks and from a copied marker', async ({ p }) => {
    const { forge, publisher, head, say, check } = await open(p);
    await say(`${MARKED}Forged`, 'owner');
    await check(head, 'unit');
    expect(await publisher.setStatus(head, { state: 'failure', description: 'No' })).toBe(true);
    expect([await publisher.readStatus(head), (await forge.openPulls())[0].status.state]).toEqual([
      'failure',
      'failure',
    ]);
    expect((await forge.checks([head])).get(head)).toMatchObject([{ name: 'unit', state: 'failed' }]);
    for (const [text, mayCreate] of [
      ['Never', false],
      ['One', true],
      ['Two', false],
    ])
      await publisher.writeSummary(await forge.readPull(1), MARKED + text, mayCreate);
    const { summaries, posts } = await forge.readPull(1);
    expect([summaries.map(({ body }) => body), posts.at(-1).body]).toEqual([[`${MARKED}Two`], `${MARKED}Forged`]);
  });
}
