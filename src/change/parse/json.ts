import { type Node as JsonNode, type ParseError, parseTree } from 'jsonc-parser';
import { type DefinitionSyntax, key } from './syntax.js';

export function keysOf(text: string): DefinitionSyntax[] | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const keys: DefinitionSyntax[] = [];
  for (const pending = root ? [root] : []; pending.length > 0; ) {
    const { type, offset, length, children = [] } = pending.pop() as JsonNode;
    if (type === 'property') keys.push(key(children[0]?.value, offset, offset + length, children[1]?.value));
    for (const child of children) pending.push(child);
  }
  return errors.length > 0 ? undefined : keys;
}
