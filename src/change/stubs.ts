import type { Definition, Version } from './version.js';

const THROWS =
  /^(?:(?:throw|raise|fail|panic!?\(|fatalError\().{0,160}?(?:not\W?(?:yet\W?)?implemented|unimplemented|todo)|(?:todo!?|unimplemented!)\()[^;\n]{0,200};?$/is;
const EMPTY = /^(?:pass|\.{3}|return(?: None| nil| null| undefined)?;?)?$/;
const TODO = /\b(?:TODO|FIXME)\b/;
const ABSTRACT =
  /abstract|\bvirtual\b|\b(?:ABC\w*|Protocol|trait|interface|Base\w*|\w+(?:Base|Mixin))\b|subclass|overrid(?:den|e this)/i;

/** The code of a short function or test, without its braces and comments. */
function bodyOf(version: Version, { body, start, end }: Definition): string | undefined {
  if (end - start > 2000) return undefined;
  // Ruby has no node for an empty body.
  if (!body) return /^[^\n]*\s*\bend$/.test(version.code.slice(start, end)) ? '' : undefined;
  return version.code
    .slice(body.start, body.end)
    .trim()
    .replace(/^(?:\{|=>)\s*|\s*\}$/g, '');
}

/** A test with no code, or a function that returns a constant beside a TODO. It may be meant, but confirms nothing. */
export function isHollow(version: Version, definition: Definition, isTest: boolean): boolean {
  const code = bodyOf(version, definition);
  if (code === undefined) return false;
  return isTest
    ? EMPTY.test(code)
    : /^(?:return )?(?:\w+|""|''|\[\]|\{\});?$/.test(code) &&
        TODO.test(version.text.slice(definition.start, definition.end));
}

/** What is wrong with a function whose body does nothing yet, as the end of a sentence. */
export function stubOf(version: Version, definition: Definition): string | undefined {
  const { owner, start, end, kind } = definition;
  const code = kind === 'function' ? bodyOf(version, definition) : undefined;
  if (code === undefined) return undefined;
  const text = version.text.slice(start, end);
  const ownerHeader = owner ? version.text.slice(owner.start, owner.body?.start ?? owner.nameStart) : '';
  if (ABSTRACT.test(`${ownerHeader} ${text.replace(definition.name, '')}`)) return undefined;
  if (THROWS.test(code.replace(/\s*\n\s*(?=["'`)])|(?<=\()\s+/g, ''))) return 'it only throws "not implemented"';
  return EMPTY.test(code) && TODO.test(text) ? 'its body is only a TODO' : undefined;
}
