import type { Result } from '../judge/result.js';
import { VERSION } from '../version.js';
import { renderMarkdown } from './markdown.js';
import { renderSarif } from './sarif.js';
import { renderText } from './text.js';

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

export const FORMATS = {
  text: renderText,
  json,
  markdown: (result: Result): string => renderMarkdown(result),
  sarif: (result: Result): string => json(renderSarif(result, VERSION)),
} satisfies Record<string, (result: Result, useColour: boolean) => string>;

export type Format = keyof typeof FORMATS;
