import { join } from 'node:path';

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** The median milliseconds of each task. They take turns, so that a change in the machine's load reaches all alike. */
export async function sideBySide(tasks, rounds = 15) {
  const times = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      const started = performance.now();
      const own = await task();
      // The first round only warms the caches.
      if (round > 0) times[name].push(own?.ms ?? performance.now() - started);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]));
}

export const ms = (value) => `${Math.round(value)} ms`;

/** Prints a row. One that misses its bar makes the run fail. */
export function row(name, figure, bar, holds = true) {
  console.log(`${holds ? ' ' : '✖'} ${name.padEnd(78)}${figure.padEnd(38)}${bar ? `bar: ${bar}` : ''}`);
  if (!holds) process.exitCode = 1;
}

export function ratioRow(name, one, other, bar) {
  row(name, `${(one / other).toFixed(2)}× (${ms(one)} / ${ms(other)})`, bar && `${bar}×`, !bar || one / other <= bar);
}

/** A benchmark of a run that gave the wrong answer would mean nothing. */
export function expecting(wanted, actual) {
  if (actual !== wanted) throw new Error(`Expected ${wanted}, got ${actual}`);
}

/** The environment that makes a Node process record its peak memory, and that peak in MB once it has ended. */
export function watchingMemory(p) {
  // On Linux, `maxRSS` starts at the parent's size.
  const peak = `process.platform === 'linux' ? /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1] : String(process.resourceUsage().maxRSS)`;
  const record = JSON.stringify(join(p.directory, 'peak'));
  p.outside.write({
    'peak.cjs': `const fs = require('fs'); process.on('exit', () => fs.writeFileSync(${record}, ${peak}))`,
  });
  return {
    env: { NODE_OPTIONS: `--require ${join(p.directory, 'peak.cjs')}` },
    peak: () => Math.round(p.outside.read('peak') / 1024),
  };
}
