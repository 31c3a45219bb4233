import { getStaticTOMLValue, parseTOML, traverseNodes } from 'toml-eslint-parser';
import { type DefinitionSyntax, key } from './syntax.js';

export function keysOf(text: string): DefinitionSyntax[] {
  const keys: DefinitionSyntax[] = [];
  traverseNodes(parseTOML(text), {
    enterNode(node) {
      if (node.type !== 'TOMLTable' && node.type !== 'TOMLKeyValue') return;
      const value = node.type === 'TOMLKeyValue' && node.value.type === 'TOMLValue' ? node.value.value : undefined;
      const parts = getStaticTOMLValue(node.key);
      // Each part of `a.b.c` holds the next.
      for (const [at, name] of parts.entries())
        keys.push(
          key(name, node.key.keys[at]?.range[0] ?? 0, node.range[1], at === parts.length - 1 ? value : undefined),
        );
    },
    leaveNode() {},
  });
  return keys;
}
