import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CheckError, codeOf } from '../errors.js';
import type { Logger } from '../log.js';
import { CONFIG_PATH, type Config, DEFAULT_CONFIG } from './config.js';

/** The config of a work tree. The YAML parser is loaded only where there is a file to parse. */
export async function loadConfig(root: string, log?: Logger): Promise<Config> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(join(root, CONFIG_PATH));
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return DEFAULT_CONFIG;
    throw new CheckError(`The config ${CONFIG_PATH} could not be read (${codeOf(error)}); make it a readable file.`);
  }
  const { parseConfig } = await import('./parse.js');
  return parseConfig(bytes, CONFIG_PATH, log);
}
