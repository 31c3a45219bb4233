import { groupBy } from '../collections.js';
import { fold } from '../text/words.js';
import type { Change, ChangedFile } from './change.js';
import type { Definition, Version } from './version.js';

export interface Dependency {
  name: string;
  line: number;
  /** It is only for tests or tools, as far as the manifest says. */
  isDev: boolean;
}

type ManifestReader = (version: Version) => Dependency[];

const DEV = /dev|test|build|group|optional|peer/i;
/** Another package of this repository, or one that its root manifest already lists. */
const OWN = /^(?:workspace|file|link|portal|catalog):|\b(?:path|workspace) ?=/;

const textOf = ({ code }: Version, { start, end }: Definition): string => code.slice(start, end);

/** The keys of the tables with such a name. */
const keysUnder =
  (table: RegExp): ManifestReader =>
  (version) =>
    version.definitions
      .filter((each) => table.test(each.owner?.name ?? '') && !OWN.test(each.value ?? textOf(version, each)))
      .map(({ name, line, owner }) => ({ name, line, isDev: DEV.test(`${owner?.name} ${owner?.owner?.name}`) }));

/** The pattern's first group, wherever it matches. */
const matching =
  (pattern: RegExp): ManifestReader =>
  (version) =>
    [...version.code.matchAll(pattern)].map(({ 0: whole, 1: name = '', index }) => ({
      name,
      line: version.lineAt(index + whole.indexOf(name)),
      isDev: DEV.test(whole.replace(name, '')),
    }));

/** `pyproject.toml` lists its requirements as strings. */
const requirementLists: ManifestReader = (version) =>
  version.definitions
    .filter(
      ({ name, owner }) =>
        name === 'dependencies' || /^(?:optional-dependencies|dependency-groups)$/.test(owner?.name ?? ''),
    )
    .flatMap((list) =>
      [
        ...(/^[^\n=]*= *\[/.test(textOf(version, list)) ? textOf(version, list) : '').matchAll(
          /[[,]\s*["']([A-Za-z][\w.-]*)/g,
        ),
      ].map(({ 0: whole, 1: name = '', index }) => ({
        name,
        line: version.lineAt(list.start + index + whole.length - 1),
        isDev: list.name !== 'dependencies',
      })),
    );

const MANIFESTS: readonly [name: RegExp, ...readers: ManifestReader[]][] = [
  [/^(?:package|composer)\.json$/, keysUnder(/^(?:(?:dev|peer|optional)D|d)ependencies$|^require(?:-dev)?$/)],
  [/^Cargo\.toml$/, keysUnder(/^(?:dev-|build-)?dependencies$/)],
  [/^pyproject\.toml$/, keysUnder(/^(?:dev-)?dependencies$/), requirementLists],
  [/^libs\.versions\.toml$/, keysUnder(/^libraries$/)],
  [/^requirements[\w-]*\.(?:txt|in)$/, matching(/^([A-Za-z][\w.-]*)(?![\w.+:-])/gm)],
  [/^go\.mod$/, matching(/^(?:require |\t)(\S+\.\S+) v\S+(?!.*(?:indirect|=>))$/gm)],
  [/^Gemfile$|\.gemspec$/, matching(/^[ \t]*(?:gem|\w+\.add_\w*dependency)[ (]+["']([\w-]+)/gm)],
  [/^pom\.xml$/, matching(/<dependency>\s*<groupId>[^<$]*<\/groupId>\s*<artifactId>([^<]+)/g)],
  [/\.gradle(?:\.kts)?$/, matching(/^[ \t]*\w+[ (]+["'][\w.-]+:([\w.-]+)[:"']/gm)],
  [/\.(?:[cf]sproj|props)$/, matching(/<Package(?:Reference|Version) Include="([^"]+)"/g)],
];

function dependenciesOf(path: string, version: Version | undefined): Dependency[] {
  const [, ...readers] = MANIFESTS.find(([name]) => name.test(path.replace(/^.*\//, ''))) ?? [];
  return version ? readers.flatMap((read) => read(version)) : [];
}

/** What each manifest lists that no changed manifest listed before. A new version of a package is not new. */
export function newDependencies({ files }: Change): { file: ChangedFile; added: Dependency[] }[] {
  // An indirect requirement of Go's, say, was there all along.
  const wasListed = (name: string): boolean =>
    files.some(
      ({ path, before }) =>
        dependenciesOf(path, before).some((each) => fold(each.name) === fold(name)) ||
        (path.endsWith('go.mod') && before?.text.includes(`${name.replace(/\/v\d+$/, '')}`)),
    );
  return files.flatMap((file) => {
    const lines = new Set(file.added.map(({ number }) => number));
    const added = dependenciesOf(file.path, file.after).filter(({ name, line }) => lines.has(line) && !wasListed(name));
    return added.length > 0 ? [{ file, added }] : [];
  });
}

/** The packages whose lowest allowed version a manifest lowers. */
export function downgrades({
  path,
  before,
  after,
}: ChangedFile): { name: string; line: number; from: string; to: string }[] {
  /** By name. A package that is listed twice, as for two platforms, is left out. */
  const versionsIn = (version?: Version): Map<string, { line: number; number?: string }[]> =>
    groupBy(
      dependenciesOf(path, version).map(({ name, line }) => {
        const text =
          version?.code.slice(version.offsetOf(line), version.offsetOf(line + (path.endsWith('pom.xml') ? 2 : 1))) ??
          '';
        return {
          name,
          line,
          number: /^[^\d<]*?(?:<\/\w+>\s*<version>)?(\d+(?:\.\d+)+)/.exec(
            text.slice(text.indexOf(name) + name.length),
          )?.[1],
        };
      }),
      ({ name }) => name,
    );
  const old = versionsIn(before);
  return [...versionsIn(after)].flatMap(([name, [now, other]]) => {
    const [from, to] = [old.get(name)?.length === 1 && old.get(name)?.[0]?.number, !other && now?.number];
    const isLower = from && to && !from.startsWith(`${to}.`) && to.localeCompare(from, 'en', { numeric: true }) < 0;
    return isLower && now ? { name, line: now.line, from, to } : [];
  });
}
