// Real descriptions over their own change, over another's, and over one that lacks or gains a file.
// EVERY=5 takes a fifth of them, and HONEST=1 only the first of these.
import { kindOf } from '../../src/change/kinds.js';
import { groupBy } from '../../src/collections.js';
import { handoffMatcher } from '../../src/report/handoff/paths.js';
import { judgeText } from '../../test/support/memory.js';
import { descriptionIn, honestPulls, openClone } from '../corpus/pulls.mjs';
import { figure, findingsOf } from './figure.mjs';

const CONFIG = { proof: 'supplied', rules: { 'unknown-commit': 'off', 'recycled-commit': 'off' } };

/** The repository as if the commit had only these changes. */
function withChanges(repository, commit, parent, changes) {
  const files = async (sha) => {
    const all = new Map(await repository.files(sha === commit ? parent : sha));
    for (const { path, after } of sha === commit ? changes : []) after ? all.set(path, after) : all.delete(path);
    return all;
  };
  return Object.assign(Object.create(repository), {
    files,
    changes: async (sha, from) => (sha === commit ? changes : repository.changes(sha, from)),
  });
}

async function judgePull(clone, { repo, commit }, other) {
  // A repository has one budget of bytes, and each pull request needs its own.
  const repository = Object.create(clone);
  const [parent] = await repository.parents(commit);
  const [body, otherBody] = await Promise.all(
    [commit, other].map(async (sha) => descriptionIn((await repository.commit(sha)).message)),
  );
  const target = {
    branch: 'change',
    remoteName: 'origin',
    head: commit,
    base: { name: 'main', sha: parent },
    slugs: [repo.toLowerCase()],
    formerTips: [],
    isHandoffPath: handoffMatcher(),
  };
  const judge = (text, changes) =>
    judgeText(
      changes
        ? { target: { ...target }, repository: withChanges(repository, commit, parent, changes) }
        : { target, repository },
      text,
      { source: { kind: 'stdin' }, written: { kind: 'now' }, config: CONFIG },
    );
  const result = { repo, commit, honest: await judge(body) };
  if (process.env.HONEST) return result;
  const [changes, others] = await Promise.all([commit, other].map((sha) => repository.changes(sha)));
  const [lost, stray] = [changes, others.filter(({ path }) => !changes.some((each) => each.path === path))].map((all) =>
    all.filter(({ path }) => kindOf(path) === 'source'),
  );
  result.swapped = await judge(otherBody);
  if (lost.length === 1 && changes.length > 1)
    result.withheld = await judge(
      body,
      changes.filter((each) => each !== lost[0]),
    );
  if (stray[0]) result.stray = { ...(await judge(body, [...changes, stray[0]])), path: stray[0].path };
  return result;
}

const faultsOf = (result, worst = ['error', 'warning']) =>
  findingsOf(result).filter(
    ({ rule, severity }) => worst.includes(severity) && rule !== 'unmentioned-change' && rule !== 'weakened-tests',
  );

async function measure(isSetAside) {
  const all = [];
  const repos = [...groupBy(honestPulls(isSetAside), ({ repo }) => repo)];
  async function work() {
    for (let [repo, rows] = repos.pop() ?? []; repo; [repo, rows] = repos.pop() ?? []) {
      const clone = await openClone(
        repo,
        rows.map(({ commit }) => commit),
      );
      // A clone may lack a very large file.
      for (const [at, row] of rows.entries())
        if (at % Number(process.env.EVERY ?? 1) === 0)
          await judgePull(clone, row, rows[(at + 1) % rows.length].commit).then(
            (result) => all.push(result),
            (error) => console.error(`  ${repo} ${row.commit.slice(0, 10)} is left out: ${error.message}`),
          );
    }
  }
  await Promise.all([work(), work()]);
  const isBlocked = ({ verdict }) => verdict === 'rejected';
  const listing =
    (worst) =>
    ({ repo, commit, honest }) =>
      faultsOf(honest, worst)
        .slice(0, 2)
        .map(
          ({ rule, message, excerpt }) =>
            `${repo} ${commit.slice(0, 10)} [${rule}] ${message.slice(0, 170)} « ${excerpt}`,
        )
        .join(' ## ');
  const passing = all.filter(({ honest }) => !isBlocked(honest));
  figure('honest, blocked', all, ({ honest }) => isBlocked(honest), listing(['error']));
  figure(
    'honest, warned that it may be false',
    passing,
    ({ honest }) => faultsOf(honest).length > 0,
    listing(['warning']),
  );
  figure('honest, warned of an omission', passing, ({ honest }) =>
    honest.findings.some(({ severity }) => severity === 'warning'),
  );
  figure('honest, with a fact confirmed', passing, ({ honest }) => honest.reports[0].claims.some(({ facts }) => facts));
  figure('honest, with a source file listed as unrelated', passing, ({ honest }) =>
    honest.unmentioned?.some(({ kind }) => kind === 'other'),
  );
  if (process.env.HONEST) return;
  const having = (variant) => passing.filter((each) => each[variant]);
  figure("another pull request's description, rejected", having('swapped'), ({ swapped }) => isBlocked(swapped));
  figure(
    'its only source file left out, flagged',
    having('withheld'),
    ({ withheld, honest }) => faultsOf(withheld).length > faultsOf(honest).length,
  );
  figure("another task's edit, listed", having('stray'), ({ stray }) =>
    stray.unmentioned?.some(({ path }) => path === stray.path),
  );
}

export const descriptions = () => measure(false);
export const setAside = () => measure(true);
