// Starts the CLI's built parts with V8's code cache, which Node 20 has no switch for. It saves a third of a run.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Script } from 'node:vm';

/** The first part's file name. It holds a hash of the whole build. */
declare const ENTRY: string;

type Cache = Map<string, Buffer>;

// Each command compiles other functions, so each has its own cache.
const [command = '', hook = ''] = process.argv.slice(2).map((word) => /^[a-z]*/.exec(word)?.[0]);
const cacheName = `${process.version}-${command === 'hook' ? `hook-${hook}` : command}`;
const cachePath = (): string => join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'pushproof', cacheName);

function readCache(): Cache {
  try {
    const cache: Cache = deserialize(readFileSync(cachePath()));
    if (cache.has(`./${ENTRY}`)) return cache;
  } catch {
    // Without a cache the run is only slower.
  }
  return new Map();
}

const cache = readCache();
const parts = new Map<string, { exports: unknown }>();
const uncached = new Map<string, Script>();

function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  let part = parts.get(name);
  if (!part) {
    part = { exports: {} };
    parts.set(name, part);
    const filename = join(__dirname, name);
    const source = `(function(module,require,__filename){${readFileSync(filename, 'utf8')}\n})`;
    const script = new Script(source, { filename, cachedData: cache.get(name) });
    if (script.cachedDataRejected !== false) uncached.set(name, script);
    script.runInThisContext()(part, load, filename);
  }
  return part.exports;
}

process.on('exit', () => {
  if (uncached.size === 0) return;
  for (const [name, script] of uncached) cache.set(name, script.createCachedData());
  try {
    const draft = `${cachePath()}.${process.pid}`;
    mkdirSync(dirname(draft), { recursive: true, mode: 0o700 });
    writeFileSync(draft, serialize(cache));
    renameSync(draft, cachePath());
  } catch {
    // A home folder may be read-only.
  }
});

load(`./${ENTRY}`);
