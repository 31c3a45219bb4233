import { isScalar, parseDocument } from 'yaml';
import { CONFIG_PATH, type Config } from '../../config/config.js';
import { parseLayer } from '../../config/parse.js';
import { CheckError } from '../../errors.js';
import { lineEndOf } from '../../files/edit.js';

export type ConfigChoices = Partial<Pick<Config, 'mode' | 'proof'>>;

const HEADER = '# Written by `pushproof init`. `pushproof explain --config` prints every setting.\n';

/** Whether `init` made this file, and nobody has added to it. */
export const holdsOnlyChoices = (text: string): boolean =>
  text.replace(/\r|^(?:mode|proof): \w+\r?\n/gm, '') === HEADER;

/** The config with these keys set. Every other byte stays, and a config that does not load is left alone. */
export function withChoices(existing: string | undefined, choices: ConfigChoices): string {
  let text = existing ?? HEADER;
  parseLayer(text, CONFIG_PATH);
  for (const [key, value] of Object.entries(choices).filter(([, each]) => each)) {
    const node = parseDocument(text).get(key, true);
    const [from, to] = isScalar(node) && node.range ? node.range : [];
    const lineEnd = lineEndOf(text);
    if (from === undefined) text += `${text === '' || text.endsWith('\n') ? '' : lineEnd}${key}: ${value}${lineEnd}`;
    else
      text = `${text.slice(0, from)}${text[from - 1] === ':' ? ' ' : ''}${value}${text[from] === '#' ? ' ' : ''}${text.slice(to)}`;
  }
  if (parseDocument(text).errors.length > 0)
    throw new CheckError(
      `${CONFIG_PATH} was left untouched, since a line cannot be added to its end; set the keys by hand.`,
    );
  return text;
}
