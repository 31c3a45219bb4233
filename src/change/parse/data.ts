import { scanComments } from './lines.js';
import type { DefinitionSyntax, Syntax } from './syntax.js';

const FORMATS: readonly [RegExp, () => Promise<{ keysOf(text: string): DefinitionSyntax[] | undefined }>][] = [
  [/\.json[c5]?$/, () => import('./json.js')],
  [/\.ya?ml$/, () => import('./yaml.js')],
  [/\.toml$/, () => import('./toml.js')],
];

export const isDataPath = (path: string): boolean => FORMATS.some(([paths]) => paths.test(path));

/** The keys of a JSON, YAML or TOML file. Nothing where it is not valid. */
export async function parseData(text: string, path: string): Promise<Syntax | undefined> {
  const format = await FORMATS.find(([paths]) => paths.test(path))?.[1]();
  const definitions = format?.keysOf(text);
  return definitions && { definitions, imports: [], comments: scanComments(text, path), gaps: [] };
}
