import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GRAMMAR_PACKAGE } from './grammars.mjs';

/** The bundles hold other people's code, so they carry its licences. */
export function writeLicences(builds, file) {
  const inputs = [GRAMMAR_PACKAGE, ...builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))];
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const text = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${text ? readFileSync(join(folder, text), 'utf8').replaceAll('\r', '').trim() : ''}`;
  });
  writeFileSync(file, `${notices.sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
