import { type Config, DEFAULT_CONFIG } from '../config/config.js';
import type { Layer } from '../config/parse.js';
import { excerpt } from '../text/quote.js';

/** The config in force as YAML, each value with the file that set it. */
export function renderConfig(config: Config, layers: readonly Layer[]): string {
  const row = (text: string, layer?: Layer): string =>
    `${text.padEnd(44)} # ${layer ? excerpt(layer.name, 200) : 'default'}`;
  const keys = Object.keys({ ...DEFAULT_CONFIG, ...config }).filter((key) => key !== 'extends') as (keyof Config)[];
  const lines = keys.flatMap((key) => {
    const value = config[key];
    const setters = layers.filter(({ settings }) => key in settings);
    const entries = Array.isArray(value)
      ? setters.flatMap((layer) =>
          [layer.settings[key]].flat().map((item) => row(`  - ${JSON.stringify(item)}`, layer)),
        )
      : Object.entries(key === 'rules' ? config.rules : {}).map(([id, level]) =>
          row(
            `  ${id}: ${level}`,
            setters.findLast(({ settings }) => id in (settings.rules ?? {})),
          ),
        );
    const plain = typeof value === 'string' ? value : JSON.stringify(value);
    return entries.length > 0 ? [`${key}:`, ...entries] : [row(`${key}: ${plain}`, setters.at(-1))];
  });
  return `${lines.join('\n')}\n`;
}
