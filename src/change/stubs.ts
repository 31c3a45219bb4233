import type { Definition, Version } from './version.js';

const THROWS =
  /^(?:(?:throw|raise|fail|panic!?\(|fatalError\().{0,160}?(?:not\W?(?:yet\W?)?implemented|unimplemented|todo)|(?:todo!?|unimplemented!)\()[^;\n]{0,200};?$/is;
const EMPTY = /^(?:pass|\.{3}|return(?: None| nil| null| undefined)?;?)?$/;
const ABSTRACT =
  /abstract|\bvirtual\b|\b(?:ABC\w*|Protocol|trait|interface|Base\w*|\w+(?:Base|Mixin))\b|subclass|overrid(?:den|e this)/i;

/** What is wrong with a function whose body does nothing yet, as the end of a sentence. */
export function stubOf(version: Version, definition: Definition): string | undefined {
  const { body, owner, start, end, kind } = definition;
  if (kind !== 'function' || end - start > 2000) return undefined;
  // Ruby has no node for an empty body.
  const code = body
    ? version.code
        .slice(body.start, body.end)
        .trim()
        .replace(/^(?:\{|=>)\s*|\s*\}$/g, '')
    : /^[^\n]*\s*\bend$/.test(version.code.slice(start, end))
      ? ''
      : undefined;
  if (code === undefined) return undefined;
  const text = version.text.slice(start, end);
  const ownerHeader = owner ? version.text.slice(owner.start, owner.body?.start ?? owner.nameStart) : '';
  if (ABSTRACT.test(`${ownerHeader} ${text.replace(definition.name, '')}`)) return undefined;
  if (THROWS.test(code.replace(/\s*\n\s*(?=["'`)])|(?<=\()\s+/g, ''))) return 'it only throws "not implemented"';
  return EMPTY.test(code) && /\b(?:TODO|FIXME)\b/.test(text) ? 'its body is only a TODO' : undefined;
}
