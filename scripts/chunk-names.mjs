import { basename } from 'node:path';

const HASHED = /-[A-Z\d]{8}\.cjs$/;

/** `src/config/layers.ts` gives `config-layers`, and any file of a package gives that package's name and its own. */
function nameOf(source) {
  const [, inPackage] = /.*node_modules\/(.*)/.exec(source) ?? [];
  const path = inPackage?.replace(/^((?:@[^/]+\/)?[^/]+)\/.*\//, '$1/') ?? source.replace(/^src\//, '');
  return path
    .replace(/\.\w+$/, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    .join('-');
}

/** The first by name, and ours before a package's. The largest could change with any edit. */
function firstOf(sources) {
  const own = sources.filter((source) => source.startsWith('src/'));
  return (own.length > 0 ? own : sources).map(nameOf).sort()[0];
}

/** For each file that esbuild names by a hash, a name that says what it holds, and so outlasts an edit. */
export function chunkNames({ outputs }) {
  const names = new Map();
  for (const [path, { entryPoint, inputs, exports }] of Object.entries(outputs).filter(([each]) => HASHED.test(each))) {
    // esbuild's helpers have no source, and nor has a chunk whose code was all unused.
    const held = firstOf(Object.keys(inputs)) ?? (exports.length > 0 ? 'helpers' : 'empty');
    const name = `${entryPoint ? nameOf(entryPoint) : `shared-${held}`}.cjs`;
    if ([...names.values()].includes(name)) throw new Error(`Two chunks would be named ${name}.`);
    names.set(basename(path), name);
  }
  return names;
}
