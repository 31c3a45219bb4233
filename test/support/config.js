import { configOfLayers } from '../../src/config/layers.js';
import { parseLayer } from '../../src/config/parse.js';

export const parseConfig = (text, name, log) => configOfLayers([parseLayer(text, name, { log })]);
