import type { Logger } from '../log.js';
import { AGENTS } from '../report/authors/agents.js';
import { agentTable } from '../report/authors/identify.js';
import { quote } from '../text/quote.js';
import { type Config, DEFAULT_CONFIG } from './config.js';
import { BrokenConfig, type Layer, parseLayer, validPartOf } from './parse.js';
import { nameOf, type SharedConfig, sharedConfigOf } from './shared.js';

/** Reads a shared config. Undefined if it is missing or hidden from the token. An outage throws. */
export type ReadShared = (shared: SharedConfig) => Promise<string | Uint8Array | undefined>;

const MAX_LAYERS = 10;

/** A config and those that it extends, the most local last. `isLenient` leaves out what is broken. */
export async function readLayers(
  input: string | Uint8Array,
  name: string,
  read: ReadShared,
  { log, isLenient }: { log?: Logger; isLenient?: boolean } = {},
): Promise<Layer[]> {
  const layers: Layer[] = [];
  for (let next = { input, name }; ; ) {
    const layer = isLenient
      ? validPartOf(next.input, next.name)
      : parseLayer(next.input, next.name, { log, isShared: layers.length > 0 });
    layers.unshift(layer);
    if (!layer.settings.extends) return layers;
    const shared = sharedConfigOf(layer.settings.extends);
    const chain = [...layers.map((each) => each.name).reverse(), nameOf(shared)];
    const isLoop = new Set(chain).size < chain.length || chain.length > MAX_LAYERS;
    const found = isLoop
      ? undefined
      : await read(shared).catch((error: unknown): undefined => {
          if (!isLenient || !(error instanceof BrokenConfig)) throw error;
        });
    if (found === undefined && isLenient) return layers;
    if (isLoop)
      throw new BrokenConfig(
        `The configs extend each other in a loop, or over ten deep: ${chain.map((each) => quote(each, 200)).join(' → ')}; take one \`extends\` out.`,
      );
    if (found === undefined)
      throw new BrokenConfig(
        `The shared config ${quote(nameOf(shared), 200)} was not found; check \`extends\` in ${quote(layer.name, 200)}, and that there is access to read it.`,
      );
    next = { input: found, name: nameOf(shared) };
  }
}

/** Later layers win, `rules` merge and lists append. */
export function mergeLayers(layers: readonly Layer[]): Config {
  const config: Record<string, unknown> = { ...DEFAULT_CONFIG };
  for (const [key, value] of layers.flatMap(({ settings }) => Object.entries(settings))) {
    const before = config[key];
    config[key] = Array.isArray(before)
      ? before.concat(value)
      : typeof before === 'object'
        ? { ...before, ...(value as object) }
        : value;
  }
  return config as unknown as Config;
}

/** The config in force. An override may name an agent that another layer adds, so that is checked last. */
export function configOfLayers(layers: readonly Layer[]): Config {
  const config = mergeLayers(layers);
  const known = agentTable(config.agents).map(({ id }) => id);
  for (const layer of layers) {
    const stranger = layer.settings.overrides?.flatMap(({ agents = [] }) => agents).find((id) => !known.includes(id));
    if (stranger)
      throw new BrokenConfig(
        `The config ${quote(layer.name, 200)} overrides ${layer === layers.at(-1) ? `the unknown agent ${quote(stranger)}` : 'an unknown agent'}; use a name from \`agents\`, or one of ${AGENTS.map(({ id }) => quote(id)).join(', ')}.`,
      );
  }
  return config;
}
