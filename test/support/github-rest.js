import { execFileSync } from 'node:child_process';

const ZERO = '0'.repeat(40);
const refused = (status, message) => ({ status, json: { message } });

const pullJson = ({ number, state, head }) => ({
  number,
  state: state === 'OPEN' ? 'open' : 'closed',
  head: { sha: head },
});

function activity(github, { url }, slug) {
  if (github.hasNoActivity) return refused(404, 'Not Found');
  const branch = url.searchParams.get('ref').replace('refs/heads/', '');
  const pushes = github.project.pushes.filter((push) => push.remote.slug === slug && push.branch === branch).reverse();
  const start = Number(url.searchParams.get('after'));
  const end = start + (github.activityPageSize ?? 100);
  const next = new URL(url);
  next.searchParams.set('after', end);
  const json = pushes.slice(start, end).map(({ before, after, at, isForced }) => ({
    before: before ?? ZERO,
    after,
    timestamp: at,
    activity_type: before ? (isForced ? 'force_push' : 'push') : 'branch_creation',
  }));
  return { json, headers: end < pushes.length ? { link: `<${next}>; rel="next"` } : {} };
}

const ROUTES = [
  ['GET /activity', (github, call, { slug }) => activity(github, call, slug)],
  [
    'GET /collaborators/(?<login>.+)/permission',
    (github, _, { login }) => ({ json: { permission: github.writers.includes(login) ? 'write' : 'read' } }),
  ],
  [
    'GET /pulls',
    (github, { url }) => {
      const isWanted = ({ remote, branch }) =>
        [null, `${remote.slug.split('/')[0]}:${branch}`].includes(url.searchParams.get('head'));
      return { json: github.pulls.filter((pull) => pull.state === 'OPEN' && isWanted(pull)).map(pullJson) };
    },
  ],
  [
    'GET /pulls/(?<number>\\d+)',
    ({ pulls }, _, { number }) =>
      pulls[number - 1] ? { json: pullJson(pulls[number - 1]) } : refused(404, 'Not Found'),
  ],
  [
    'GET /contents/(?<path>.+)',
    ({ project: { remote } }, _, { path }) =>
      remote.sha(`main:${path}`)
        ? {
            json: {
              content: execFileSync('git', ['show', `main:${path}`], { cwd: remote.directory }).toString('base64'),
            },
          }
        : refused(404, 'Not Found'),
  ],
  [
    'GET /compare/(?<base>.+)\\.\\.\\.(?<head>.+)',
    ({ project }, _, { base, head }) => {
      const lines = project.remote.git(['log', '--reverse', '--format=%H|%P|%s', `${base}..${head}`]).split('\n');
      const commits = lines
        .map((line) => line.split('|'))
        .map(([sha, parents, message]) => ({
          sha,
          commit: { message },
          parents: parents.split(' ').map((each) => ({ sha: each })),
        }));
      return { json: { commits } };
    },
  ],
  [
    'GET /commits/(?<sha>\\w+)/status',
    ({ statuses }, _, { sha }) => ({ json: { statuses: statuses.filter((status) => status.sha === sha).slice(-1) } }),
  ],
  [
    'POST /statuses/(?<sha>\\w+)',
    (github, { json }, { sha }) => {
      if (json.description.length > 140 || /[\ud800-\udfff]/.test(json.description))
        return refused(422, 'Validation Failed');
      github.statuses.push({ sha, at: github.project.wait(0), ...json });
      return { status: 201 };
    },
  ],
  [
    'GET /issues/(?<number>\\d+)',
    ({ issues, hidesIssues, url }, _, { number }) => {
      if (hidesIssues) return refused(403, 'Resource not accessible by integration');
      const { body, movedTo = 'shop/web' } = issues.find((each) => each.number === Number(number) && !each.slug) ?? {};
      return body ? { json: { body, html_url: `${url}/${movedTo}/issues/${number}` } } : refused(404, 'Not Found');
    },
  ],
  ['POST /check-runs', ({ checkRuns }, { json }) => checkRuns.push(json) && { status: 201 }],
  [
    'POST /issues/(?<number>\\d+)/comments',
    (github, { json }, { number }) => ({
      status: 201,
      json: { id: github.say(json.body, 'github-actions[bot]', { pull: github.pulls[number - 1], minutes: 0 }).id },
    }),
  ],
  [
    '(?:PATCH|DELETE) /issues/comments/(?<id>\\d+)',
    (github, { method, json }, { id }) => {
      const post = github.posts.find((each) => each.id === Number(id));
      if (!post) return refused(404, 'Not Found');
      if (method === 'PATCH') github.edit(post, json.body);
      else github.delete(post);
      return {};
    },
  ],
];

export function answerRest(github, call) {
  if (call.path === '/installation/repositories')
    return { json: { repositories: [{ name: 'web', owner: { login: 'shop' } }] } };
  const [, slug, route] = /^\/repos\/([^/]+\/[^/]+)(.*)$/.exec(call.path);
  if (call.method !== 'GET' && github.isReadOnly) return refused(403, 'Resource not accessible by integration');
  if (call.json.body?.length > 65_536) return refused(422, 'Body is too long');
  for (const [pattern, answer] of ROUTES) {
    const match = new RegExp(`^${pattern}$`).exec(`${call.method} ${route}`);
    if (match) return answer(github, call, { slug, ...match.groups });
  }
  return refused(400, `The stand-in has no route for ${call.method} ${route}`);
}
