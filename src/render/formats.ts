import type { Result } from '../judge/result.js';
import { VERSION } from '../version.js';
import { renderJson } from './json.js';
import { renderMarkdown } from './markdown.js';
import { renderSarif } from './sarif.js';
import { renderText } from './text.js';

export const FORMATS = {
  text: renderText,
  json: renderJson,
  markdown: (result: Result): string => renderMarkdown(result),
  sarif: (result: Result): string => renderJson(renderSarif(result, VERSION)),
} satisfies Record<string, (result: Result, useColour: boolean) => string>;

export type Format = keyof typeof FORMATS;
