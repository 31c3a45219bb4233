// Fits the models in src/match/models/ on real pull requests. See docs/architecture.md.
import { writeFileSync } from 'node:fs';
import { Change } from '../../src/change/change.js';
import { readFiles } from '../../src/change/read.js';
import { filterAll, groupBy, mapAll } from '../../src/collections.js';
import { fileFeatures } from '../../src/match/models/file-features.js';
import { rarityFrom, scoreOf } from '../../src/match/models/model.js';
import { union, wordsOf } from '../../src/match/models/overlap.js';
import { reportFeatures } from '../../src/match/models/report-features.js';
import { shortfallFeatures } from '../../src/match/models/shortfall-features.js';
import { asDescription } from '../../src/report/detection/detect.js';
import { parseReport } from '../../src/report/parse.js';
import { termsOf } from '../../src/report/terms.js';
import { descriptionIn, honestPulls, openClone } from '../corpus/pulls.mjs';
import { crossValidate, fit, thresholdFor } from './newton.mjs';

/** The share of honest pull requests that each threshold may catch. */
const FALSE_ALARMS = { block: 0.0015, doubt: 0.04, shortfall: 0.028, unmentioned: 0.025 };
const RARITY_LEVELS = 8;
/** A stem of fewer repositories is some project's own word. */
const LEAST_REPOSITORIES = 4;
const SWAPS = 2;

/** A pull request is left out if the clone lacks a file of it. */
async function readPulls(repo, rows) {
  const repository = await openClone(
    repo,
    rows.flatMap(({ commit, head }) => (head ? [commit, head] : commit)),
  );
  const read = async (sha) => {
    const entries = (await repository.changes(sha)).map((entry) => ({ ...entry, sha }));
    // A repository has one budget of bytes, and each change needs its own.
    return new Change(await readFiles(Object.create(repository), entries).catch(() => []));
  };
  return mapAll(rows, async ({ commit, head }) => {
    const report = asDescription(parseReport(descriptionIn((await repository.commit(commit)).message)));
    const claims = report.claims.filter(({ kind }) => kind === 'work' || kind === 'overall');
    const change = await read(commit);
    // The branch as it was after its first commit that changed a file.
    const own = head ? await repository.between([commit], head) : [];
    const [start] = await filterAll(
      own.slice(1).slice(-2).reverse(),
      async (sha) => (await repository.changes(sha)).length > 0,
    );
    const first = start && (await read(start));
    return change.files.length > 0 ? { commit, claims, terms: termsOf([report]), change, first } : undefined;
  });
}

const repos = [];
for (const [repo, rows] of groupBy(honestPulls(false), (row) => row.repo))
  repos.push({ repo, pulls: await readPulls(repo, rows) });

/** Each level holds the stems that half as many pull requests have as those of the level before. */
function countStems() {
  const counts = new Map();
  let total = 0;
  for (const { repo, pulls } of repos) {
    total += pulls.length;
    for (const { terms, change } of pulls) {
      for (const stem of union([terms.stems, ...change.files.map((file) => wordsOf(file).stems)])) {
        const count = counts.get(stem) ?? { pulls: 0, repos: new Set() };
        counts.set(stem, { pulls: count.pulls + 1, repos: count.repos.add(repo) });
      }
    }
  }
  const common = [...counts].filter(([, count]) => count.repos.size >= LEAST_REPOSITORIES);
  const levels = groupBy(common, ([, count]) => Math.floor(Math.log2(total / count.pulls)));
  return Array.from({ length: RARITY_LEVELS }, (_, level) =>
    (levels.get(level) ?? [])
      .map(([stem]) => stem)
      .sort()
      .join(' '),
  );
}

const sizeOf = ({ added, removed }) => added.length + removed.length;
const sourcesOf = ({ files }) => files.filter(({ kind }) => kind === 'source');
const levels = countStems();
const rarity = rarityFrom(levels);
const [reports, files, shortfalls] = [[], [], []];
for (const { repo, pulls } of repos) {
  for (const [at, { commit, claims, terms, change, first }] of pulls.entries()) {
    const others = [...pulls.slice(at + 1), ...pulls.slice(0, at)];
    reports.push({ repo, commit, label: 0, features: reportFeatures(terms, change, rarity) });
    for (const other of others.slice(0, SWAPS))
      reports.push({ repo, commit, label: 1, features: reportFeatures(other.terms, change, rarity) });

    const [largest] = sourcesOf(change).sort((one, other) => sizeOf(other) - sizeOf(one));
    const rest = change.files.filter((file) => file !== largest);
    const total = (each) => sourcesOf(each).reduce((sum, file) => sum + sizeOf(file), 0);
    const partial = [
      ...(largest && rest.length > 0 && sizeOf(largest) >= 10 ? [new Change(rest)] : []),
      ...(first?.files.length > 0 && total(change) >= 10 && total(first) < total(change) / 2 ? [first] : []),
    ];
    for (const each of [change, ...partial])
      shortfalls.push({
        repo,
        commit,
        label: Number(each !== change),
        features: shortfallFeatures(terms, claims, each, rarity),
      });

    for (const features of fileFeatures(terms, change, rarity).values())
      files.push({ repo, commit, label: 0, features });
    const isStray = (file) => file.kind === 'source' && sizeOf(file) >= 3 && change.find(file.path).length === 0;
    const strays = others.flatMap((other) => {
      const candidates = other.change.files.filter(isStray);
      return candidates[at % candidates.length] ?? [];
    });
    for (const stray of strays.slice(0, SWAPS)) {
      const features = fileFeatures(terms, new Change([...change.files, stray]), rarity).get(stray);
      files.push({ repo, commit, label: 1, features });
    }
  }
}

/** Writes a model, with thresholds from repositories that each fold had not seen. */
function write(name, examples, falseAlarms) {
  const scored = crossValidate(examples, scoreOf);
  const byPull = groupBy(
    scored.filter(({ label }) => label === 0),
    ({ commit }) => commit,
  );
  const pulls = reports.filter(({ label }) => label === 0);
  const honest = pulls.map(({ commit }) => Math.max(-99, ...(byPull.get(commit) ?? []).map(({ score }) => score)));
  const planted = scored.filter(({ label }) => label === 1);
  const thresholds = Object.entries(falseAlarms).map(([use, share]) => {
    const threshold = thresholdFor(honest, share);
    const [alarms, caught] = [honest, planted.map(({ score }) => score)].map(
      (scores) => scores.filter((score) => score > threshold).length,
    );
    console.log(`${name}, ${use}: ${caught} of ${planted.length} caught, ${alarms} of ${honest.length} false alarms`);
    return [use, threshold];
  });
  save(name, { ...fit(examples), thresholds: Object.fromEntries(thresholds) });
}

function save(name, data) {
  writeFileSync(`src/match/models/${name}.json`, `${JSON.stringify(data, null, 2)}\n`);
}

save('rarity', levels);
write('unrelated', reports, { block: FALSE_ALARMS.block, doubt: FALSE_ALARMS.doubt });
write('unmentioned', files, { list: FALSE_ALARMS.unmentioned });
write('shortfall', shortfalls, { warn: FALSE_ALARMS.shortfall });
