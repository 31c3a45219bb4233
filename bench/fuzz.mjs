// npm run fuzz [-- MINUTES]: looks for input on which the reader throws, names a line that does not exist, or slows down.
import fc from 'fast-check';
import { isReport, parseReport } from '../dist/index.js';
import { PIECES, reportLike } from '../test/support/arbitraries.js';

const until = Date.now() + Number(process.argv[2] ?? 10) * 60_000;
const SMALL = 16_000;
const GROWTH = 8;
const counts = { texts: 0, patterns: 0, faults: 0 };

function fault(what, input) {
  counts.faults++;
  console.log(`${what}: ${JSON.stringify(input)}`);
}

function read(body) {
  const { claims, citations, evidence } = parseReport(body);
  isReport({ surface: 'comment', author: 'claude[bot]', authorType: 'Bot', body });
  const lines = body.split(/\r\n|\r|\n/).length;
  return [claims, citations, evidence].every((items) => items.every(({ line }) => line >= 1 && line <= lines));
}

function time(prefix, unit, size) {
  const started = process.cpuUsage();
  read(prefix + unit.repeat(size / unit.length));
  return process.cpuUsage(started).user / 1000;
}

const repeatable = fc.tuple(
  fc.constantFrom('', '```\n', '$ git log\n', '- ', '| a |\n|---|\n', '## '),
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 }),
);

for (let seed = Number(process.env.SEED ?? 1); Date.now() < until; seed++) {
  const { failed, counterexample, errorInstance } = fc.check(
    fc.property(fc.oneof(reportLike, reportLike, fc.string({ unit: 'binary' })), read),
    { seed, numRuns: 2000 },
  );
  counts.texts += 2000;
  if (failed) fault(errorInstance?.message, counterexample[0]);
  for (const [prefix, pieces] of fc.sample(repeatable, { seed, numRuns: 6 })) {
    const unit = pieces.join('');
    const isSlow = () => time(prefix, unit, SMALL * GROWTH) > Math.max(300, 2.5 * GROWTH * time(prefix, unit, SMALL));
    counts.patterns++;
    try {
      if (isSlow() && isSlow()) fault('more than linear', [prefix, unit]);
    } catch (error) {
      fault(error.message, [prefix, unit]);
    }
  }
}
console.log(`${counts.texts} texts, ${counts.patterns} repeated patterns, ${counts.faults} faults`);
process.exitCode = counts.faults > 0 ? 1 : 0;
