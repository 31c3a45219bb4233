import { fold } from '../text/words.js';

/** The parts of `Owner.member`, `pkg::name` or a route, without a route's placeholders. */
export const partsOf = (text: string): string[] =>
  text
    .replace(/\/(?::\w+|[{<][^/]*[}>])/g, '')
    .split(/[./#:@]+/)
    .filter((part) => /^[\w$-]+$/.test(part));

/** How a name is looked up. Code rarely spells out `Owner.member` or a whole route, so the last part stands for it. */
export const lookupKey = (text: string): string => fold((partsOf(text).at(-1) ?? text).replace(/^-+(?:no-)?/, ''));

/** Whether a name is in camelCase, snake_case or kebab-case, and so is not a plain word that any file may have. */
export const isDistinctive = (text: string): boolean =>
  /[a-z\d][A-Z]|[A-Za-z\d][_-][A-Za-z\d]|[A-Z]{2}[a-z]{2}/.test(partsOf(text).at(-1) ?? '');
