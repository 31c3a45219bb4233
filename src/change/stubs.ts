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
  if (!body) return version.isParsed && /^[^\n]*\s*\bend$/.test(version.code.slice(start, end)) ? '' : undefined;
  return version.code
    .slice(body.start, body.end)
    .trim()
    .replace(/^(?:\{|=>)\s*|\s*\}$/g, '');
}

const CONSTANT = /^(?:return\b)?\s*(?:true|false|none|null|nil|undefined|-?\d+|""|''|\[\]|\{\}|Ok\(\(\)\))?;?$/i;
/** The words of a test that compares only literals, as `assert True` and `expect(1).toBe(1)` do. */
const TAUTOLOGY =
  /^(?:assert\w*|expect\w*|require|to\w*|be|eq|equals?|ok|is|should\w*|self|t|do|end|pass|return|true|false|none|null|nil|undefined)$/i;

/** Whether a test cannot fail, or a function returns a constant despite a comment or parameters. Neither is evidence. */
export function isTrivial(version: Version, definition: Definition, isTest: boolean): boolean {
  const code = bodyOf(version, definition)?.replace(/^"""[\s\S]*?"""\s*/, '');
  if (code === undefined) return false;
  if (isTest)
    return (code.replace(/"[^"]*"|'[^']*'/g, '').match(/[a-z_]\w*/gi) ?? []).every((word) => TAUTOLOGY.test(word));
  const { nameStart, end, body, kind } = definition;
  const hasComment = version.text.slice(nameStart, end) !== version.code.slice(nameStart, end);
  const hasParameter = /\((?!\s*(?:&?self\s*)?\))/.test(version.code.slice(nameStart, body?.start));
  return (
    kind === 'function' &&
    (version.isParsed || code !== '') &&
    (CONSTANT.test(code) || EMPTY.test(code)) &&
    (hasComment || hasParameter)
  );
}

/** Why a function is a stub, as the end of a sentence. Undefined if it is not one. */
export function stubReason(version: Version, definition: Definition): string | undefined {
  const { owner, start, end, kind } = definition;
  const code = kind === 'function' ? bodyOf(version, definition) : undefined;
  if (code === undefined) return undefined;
  const text = version.text.slice(start, end);
  const ownerHeader = owner ? version.text.slice(owner.start, owner.body?.start ?? owner.nameStart) : '';
  if (ABSTRACT.test(`${ownerHeader} ${text.replace(definition.name, '')}`)) return undefined;
  if (THROWS.test(code.replace(/\s*\n\s*(?=["'`)])|(?<=\()\s+/g, ''))) return 'it only throws "not implemented"';
  return EMPTY.test(code) && TODO.test(text) ? 'its body is only a TODO' : undefined;
}
