import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_PATH, type Config, DEFAULT_CONFIG } from '../config/config.js';
import type { ReadShared } from '../config/layers.js';
import type { Layer } from '../config/parse.js';
import { CheckError, codeOf } from '../errors.js';
import type { Logger } from '../log.js';

/** The work tree's config and those that it extends. Parsers are loaded only where there is a file to parse. */
export async function loadLayers(root: string, log?: Logger): Promise<Layer[]> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(join(root, CONFIG_PATH));
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return [];
    throw new CheckError(`The config ${CONFIG_PATH} could not be read (${codeOf(error)}); make it a readable file.`);
  }
  const read: ReadShared = async (shared) => (await import('./shared-config.js')).readSharedConfig(root, shared, log);
  return (await import('../config/layers.js')).readLayers(bytes, CONFIG_PATH, read, { log });
}

export async function loadConfig(root: string, log?: Logger): Promise<Config> {
  const layers = await loadLayers(root, log);
  return layers.length > 0 ? (await import('../config/layers.js')).configOfLayers(layers) : DEFAULT_CONFIG;
}
