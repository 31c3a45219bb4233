import { readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Keeps only the declarations that the library's entry reaches. */
export function pruneTypes(folder) {
  const reached = new Set([join(folder, 'index.d.ts')]);
  for (const file of reached) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/["'](\.[^"']*)\.js["']/g))
      reached.add(join(dirname(file), `${path}.d.ts`));
  }
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  for (const path of paths.sort().reverse()) {
    if (!path.endsWith('.d.ts')) {
      if (readdirSync(path).length === 0) rmdirSync(path);
    } else if (!reached.has(path)) {
      rmSync(path);
    }
  }
}
