import { isNode, isScalar, parseAllDocuments, visit } from 'yaml';
import { type DefinitionSyntax, key } from './syntax.js';

export function keysOf(text: string): DefinitionSyntax[] | undefined {
  const keys: DefinitionSyntax[] = [];
  for (const document of parseAllDocuments(text, { uniqueKeys: false, schema: 'failsafe', logLevel: 'silent' })) {
    if (document.errors.length > 0) return undefined;
    visit(document, {
      Pair(_, { key: name, value }) {
        if (!isScalar(name) || !name.range) return;
        const end = (isNode(value) ? value.range : undefined)?.[1] ?? name.range[1];
        keys.push(key(name.value, name.range[0], end, isScalar(value) ? value.value : undefined));
      },
    });
  }
  return keys;
}
