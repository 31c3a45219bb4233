import { is, type Word } from '../vocabulary/lexicon.js';
import type { Statement } from './statement.js';

const EXTENSIONS =
  /\.(?:[cm]?[jt]sx?|py|pyi|rb|go|rs|java|kts?|swift|cs|[ch]|[ch]pp|cc|php|sh|ps1|sql|mdx?|rst|txt|jsonl?|ya?ml|toml|ini|cfg|xml|html?|s?css|vue|svelte|lock|csv|proto|tf|dart|exs?|lua|scala|zig|ipynb|gradle|graphql|prisma)$/;
/** Words that may stand between a verb and the file that it changed. */
const BETWEEN = /^(?:the|a|an|new|file|files|module|script|both|also|up|:|,|and)$/;
/** After one of these, a path is where something came from or what it is like, not what was changed. */
const TURNS_AWAY =
  /^(?:from|like|when|if|for|of|by|with|that|as|than|about|using|via|see|on|used|defined|described|documented|found|listed|mentioned|match|matches|matching|mirror|point|links?|references?|refer|according|similar|support|writes?|reads?|logs?|output|saved?|stored?|caused)$/;

/** The repository path that a word names, if it has the shape of one. */
function pathOf(word: Word | undefined): string | undefined {
  if (word?.kind !== 'name') return undefined;
  const isCode = word.text.startsWith('`');
  const path = word.text
    .replaceAll('`', '')
    .replace(/(?::\d+(?:[-:]\d+)?|#L[\dL-]+)$/, '')
    .replace(/^\.\//, '')
    .replaceAll('\\', '/');
  if (/^[/~@.]\/?$|^[/~@]|^\.\.|[\s*{}<>()$:=]|\.{3}|…|^(?:origin|upstream|refs|node_modules)\//.test(path))
    return undefined;
  if (path.endsWith('/')) return isCode ? path : undefined;
  // Node.js and Next.js are no files, and neither is `response.json` more often than not.
  const isProductOrCall =
    !path.includes('/') &&
    /^(?:[A-Z]\w*\.js|(?:node|next|vue|three|d3|chart)\.js|(?:res|response|req|request|express|console|this|ctx|self)\.\w+)$/.test(
      path,
    );
  return EXTENSIONS.test(path) && !isProductOrCall && /[^./]\.\w+$/.test(path) ? path : undefined;
}

/** The paths that a statement says were added or changed. */
export function changedPaths({ words, verbs }: Statement): string[] {
  const paths: string[] = [];
  const changes = new Set(verbs.filter((verb) => is(verb, 'changed')));
  // `object`: a path here is what was changed. `place`: one after "in" would be.
  let expects: 'object' | 'place' | undefined = 'object';
  let opensItem = true;
  for (const [at, word] of words.entries()) {
    const path = pathOf(word);
    const next = words[at + 1];
    if (changes.has(word)) {
      expects = /^(?:removed|deleted|dropped|moved|renamed|replaced|imported|made|pinned|cached)$/.test(word.text)
        ? undefined
        : 'object';
      opensItem = false;
    } else if (path && expects === 'object') {
      // In "Added `dist/` to `.gitignore`" and "Added `a.json` parsing" the path is only a topic.
      const ends =
        next === undefined ||
        next.kind === 'mark' ||
        (!opensItem && /^(?:and|with|in|as|for|so|which|that|to|file|module)$/.test(next.text));
      const goesInto =
        next?.text === 'to' &&
        words.slice(at + 2, at + 5).some((each) => each.kind === 'name' || /ignore|list|config/.test(each.text));
      if (ends && !goesInto) paths.push(path);
      else expects = opensItem ? undefined : 'place';
    } else if (
      TURNS_AWAY.test(word.text) ||
      /^[;(—]$/.test(word.text) ||
      is(word, 'contrast', 'hypothetical', 'negation')
    ) {
      expects = undefined;
    } else if (expects === 'place' && /^(?:in|to)$/.test(word.text)) {
      expects = 'object';
    } else if (expects === 'object' && (!BETWEEN.test(word.text) || (opensItem && word.text === ':'))) {
      expects = opensItem ? undefined : 'place';
    }
  }
  return paths;
}

/** The words of a clause that it says are missing: its subject, or what follows "there is no". */
export function absentWords(clause: readonly Word[]): readonly Word[] {
  const verb = clause.findIndex((word) => is(word, 'absent'));
  if (verb === -1) return clause.slice(3, 6);
  const subject = clause.slice(0, verb);
  // In "the export in `a.ts` is missing", the file is only the place.
  const place = subject.findIndex((word, at) => at > 0 && /^(?:in|of|for|from|after|since|on|to)$/.test(word.text));
  return place === -1 ? subject : subject.slice(0, place);
}

export function absentPaths({ absences }: Statement): string[] {
  return absences.flatMap(absentWords).flatMap((word) => pathOf(word) ?? []);
}
