import { scanComments } from './lines.js';
import type { DefinitionSyntax, Parse } from './syntax.js';

const FORMATS: readonly [RegExp, () => Promise<{ keysOf(text: string): DefinitionSyntax[] | undefined }>][] = [
  [/\.json[c5]?$/, () => import('./json.js')],
  [/\.ya?ml$/, () => import('./yaml.js')],
  [/\.toml$/, () => import('./toml.js')],
];

export const isDataPath = (path: string): boolean => FORMATS.some(([paths]) => paths.test(path));

/** Finds the keys of a JSON, YAML or TOML file. */
export async function dataParser(path: string): Promise<Parse> {
  const format = await FORMATS.find(([paths]) => paths.test(path))?.[1]();
  return (text) => {
    const definitions = format?.keysOf(text);
    return definitions && { definitions, imports: [], comments: scanComments(text, path), gaps: [] };
  };
}
