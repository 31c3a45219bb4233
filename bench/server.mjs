// The server under load, as a GitHub App against the stand-in. Memory is read from /proc, so it needs Linux.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { AGENT, GitHub, WORKFLOW } from '../test/support/github.js';
import { commented, startApp } from '../test/support/github-app.js';
import { INVENTED } from '../test/support/project.js';
import { signatureOf, until } from '../test/support/server.js';
import { median, ms, row } from './measure.mjs';

const PULLS = 100;
const DELIVERIES = 1000;
const SENDERS = 10;
const FALSE_REPLY = `Fixed in ${INVENTED}.`;

const memoryOf = ({ pid }, field) =>
  Math.round(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024);

function openPulls(p, github) {
  const commits = Array.from(
    { length: PULLS },
    (_, n) =>
      `commit refs/heads/part-${n}\ncommitter T <t@example.com> ${p.clock} +0000\ndata <<.\nAdd part ${n}\n.\nfrom ${p.remote.sha('main')}\nM 644 inline src/part.js\ndata <<.\nexport const partNumber = ${n};\n.\n`,
  );
  p.remote.git('fast-import --quiet', { input: commits.join('\n') });
  return commits.map((_, n) => github.open('- Added `partNumber`', { author: AGENT, branch: `part-${n}` }));
}

/** Half of the pull requests get a false reply, and the other half lose theirs. */
async function round(github, pulls, servers, falseHalf) {
  github.posts = github.posts.filter(({ body }) => body !== FALSE_REPLY);
  const isFalse = (at) => at % 2 === falseHalf;
  for (const pull of pulls.filter((_, at) => isFalse(at))) github.say(FALSE_REPLY, AGENT, { pull });
  const answers = [];
  let sent = 0;
  const send = async () => {
    for (let at = sent++; at < DELIVERIES; at = sent++) {
      const started = performance.now();
      // Each pull request's deliveries reach every server.
      const server = servers[Math.floor(at / PULLS) % servers.length];
      const status = await server.deliver('issue_comment', commented(pulls[at % PULLS]));
      answers.push(status === 202 ? performance.now() - started : Number.POSITIVE_INFINITY);
    }
  };
  await Promise.all(Array.from({ length: SENDERS }, send));
  const isQuiet = async () => {
    github.calls = [];
    await setTimeout(3000);
    return github.calls.length === 0;
  };
  await until('the last run', isQuiet, 1200);
  const right = pulls.filter(
    (pull, at) =>
      github.statusOf(pull.head) === (isFalse(at) ? 'failure' : 'success') &&
      github.posts.filter((post) => post.pull === pull && post.author === WORKFLOW).length === 1,
  );
  return { slowest: Math.max(...answers), right: right.length };
}

async function timeToStatus(github, pulls, server) {
  const times = [];
  for (const pull of pulls.filter(({ head }) => github.statusOf(head) === 'success').slice(0, 11)) {
    const started = performance.now();
    github.say(FALSE_REPLY, AGENT, { pull });
    await server.deliver('issue_comment', commented(pull));
    while (github.statusOf(pull.head) !== 'failure') await setTimeout(5);
    times.push(performance.now() - started);
    await setTimeout(300);
  }
  return median(times);
}

/** Anybody can send these, and a body is held until its signature is known. */
async function forgedBodies(github) {
  const server = await startApp(github, { flags: [] });
  const [body, headers] = [' '.repeat(24 * 2 ** 20), { 'x-hub-signature-256': signatureOf('other') }];
  const send = () => fetch(`${server.url}/webhook`, { method: 'POST', headers, body }).then(({ status }) => status);
  const answers = await Promise.all(Array.from({ length: 24 }, send));
  const peak = memoryOf(server, 'VmHWM');
  const isRefused = answers.every((status) => status === 401 || status === 429);
  row(
    '24 bodies of 24 MB at once, with a wrong signature: peak memory',
    `${peak} MB`,
    '300 MB',
    isRefused && peak < 300,
  );
  await server.stop();
}

export async function server(p) {
  p.onMain('Configure the gate', { '.github/pushproof.yml': 'proof: supplied\n' });
  const github = await GitHub.start(p);
  github.pull.state = 'CLOSED';
  await forgedBodies(github);
  // Both start before there is anything to sweep.
  const servers = [await startApp(github, { flags: [] }), await startApp(github, { flags: [] })];
  const [first] = servers;
  await setTimeout(1000);
  const pulls = openPulls(p, github);
  const peaks = [];
  for (const [at, used] of [[first], [first], servers, servers].entries()) {
    const name = `${used.length === 1 ? 'one server' : 'two servers'}, round ${(at % 2) + 1}`;
    const { slowest, right } = await round(github, pulls, used, at % 2);
    peaks.push(Math.max(...used.map((each) => memoryOf(each, 'VmHWM'))));
    row(`${name}: the slowest answer to 1,000 deliveries`, ms(slowest), '1000 ms', slowest < 1000);
    row(`${name}: right status and one comment`, `${right} of ${PULLS}`, 'all', right === PULLS);
    const isLevel = at % 2 === 0 || peaks[at] <= 1.1 * peaks[at - 1];
    const figure = `${peaks[at]} MB (now ${memoryOf(first, 'VmRSS')} MB)`;
    row(`${name}: peak memory`, figure, '500 MB, within a tenth of round 1', peaks[at] < 500 && isLevel);
  }
  row('from a post to its status on an idle server, median', ms(await timeToStatus(github, pulls, first)));
}
