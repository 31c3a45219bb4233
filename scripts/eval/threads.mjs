// Copilot's real threads through the gate, under `proof: supplied`.
import { judgePull } from '../../src/gate/judge-pull.js';
import { SILENT } from '../../src/log.js';
import { openClone } from '../corpus/pulls.mjs';
import { clonedRows, git, tableOf } from '../corpus/texts.mjs';
import { figure, findingsOf } from './figure.mjs';

function authorOf(user) {
  const login = user === 'Copilot' ? 'copilot-swe-agent[bot]' : user;
  return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
}

/** The data has no push or edit times. A commit is pushed at its own date, and the description follows Copilot's last. */
async function replay(thread) {
  const { of: slug, pull: number, base } = thread;
  const table = (name) => tableOf({ ...thread, path: `AIDev-pop/Copilot/${name}.csv` });
  const row = table('prs').find(({ html_url }) => html_url.endsWith(`/${slug}/pull/${number}`));
  const own = (name) => table(name).filter(({ pr_id }) => pr_id === row.id);
  const shas = own('pr_commits').map(({ sha }) => sha);
  const log = String(git(slug, 'log', '--no-walk=unsorted', '--format=%ct %an', ...shas))
    .trim()
    .split('\n');
  const pushes = log.map((line, at) => ({
    before: shas[at - 1],
    after: shas[at],
    at: (Number.parseInt(line, 10) + 1) * 1000,
  }));
  const postOf = (kind, { id, user, body }, time) => ({
    source: { kind, id: Number(id) },
    key: `${kind} ${id}`,
    author: authorOf(user),
    isStranger: false,
    body,
    createdAt: Date.parse(time),
  });
  const description = postOf('description', { ...row, user: 'Copilot' }, row.created_at);
  const lastAt =
    pushes[
      Math.max(
        0,
        log.findLastIndex((line) => line.includes('copilot')),
      )
    ].at;
  description.editedAt = Math.max(lastAt + 9000, description.createdAt + 1000);
  const posts = [
    ...own('pr_comments').map((each) => postOf('comment', each, each.created_at)),
    ...own('pr_reviews').map((each) => ({
      ...postOf('review', each, each.submitted_at),
      isApproval: each.state === 'APPROVED',
    })),
  ];
  const { author, createdAt, editedAt, body, key } = description;
  const pull = {
    ...{ number, slug, headSlug: slug, title: row.title, author, createdAt, branch: 'change', head: shas.at(-1) },
    ...{ base: { name: 'main', sha: base }, config: 'proof: supplied', summaries: [], commits: [], forcePushes: [] },
    posts: [
      description,
      ...posts.filter((post) => post.createdAt).sort((one, other) => one.createdAt - other.createdAt),
    ],
  };
  const forge = {
    configPath: '.github/pushproof.yml',
    capabilities: { editHistory: true, pushHistory: true },
    canWrite: async () => true,
    revisions: async () =>
      new Map([
        [
          key,
          [
            { at: createdAt, body: 'WIP' },
            { at: editedAt, body },
          ],
        ],
      ]),
    pushes: async (_, branch) => (branch === 'change' ? pushes : []),
    checks: async () => new Map(),
    merges: async () => new Map(),
    // The data lacks most issues, so one that it lacks counts as hidden.
    async issue(wanted) {
      const found = table('issues').find(({ html_url }) => html_url.endsWith(`/${slug}/issues/${wanted}`));
      return found && { url: found.html_url, body: found.body };
    },
    openRepository: async (tips) => ({ repository: await openClone(slug, tips), close() {} }),
    fileUrl: () => '',
    diffUrl: () => '',
  };
  return { ...thread, ...(await judgePull(pull, { forge, log: SILENT })).result };
}

export async function threads() {
  const all = [];
  for (const thread of clonedRows('corpus/measure/threads.jsonl')) all.push(await replay(thread));
  const honest = all.filter((thread) => !thread.false && !thread.unsure);
  const isBlocked = ({ verdict }) => verdict === 'rejected';
  const listing = (level) => (thread) =>
    findingsOf(thread)
      .filter(({ severity }) => severity === level)
      .map(({ rule, message }) => `${thread.of}#${thread.pull} [${rule}] ${message.slice(0, 260)}`)
      .slice(0, 3)
      .join(' ## ');
  figure('honest, blocked', honest, isBlocked, listing('error'));
  const passing = honest.filter((thread) => !isBlocked(thread));
  figure('honest, with any warning', passing, listing('warning'), listing('warning'));
  figure(
    'false, blocked',
    all.filter((thread) => thread.false),
    isBlocked,
    (thread) => !isBlocked(thread) && `${thread.of}#${thread.pull}`,
  );
  const requests = all.flatMap(({ of, pull, requests = [] }) => requests.map((each) => ({ ...each, of, pull })));
  for (const wanted of ['found', 'missing']) {
    const holds = ({ state }) => state === wanted;
    figure(`requests ${wanted}`, requests, holds, (each) => holds(each) && `${each.of}#${each.pull} ${each.text}`);
  }
}
