import { codeChange } from '../history/changes.js';
import { quote } from '../text/quote.js';
import { defineRule } from './rule.js';

const MAX_LISTED = 10;

export const missingImport = defineRule({
  id: 'missing-import',
  severity: 'error',
  summary: 'A changed file newly imports a file of this repository, or a name in one, that the branch lacks.',
  async review({ context, reports }) {
    const head = context?.target.head;
    const change = context && reports.length > 0 ? await codeChange(context) : undefined;
    if (!context || !head || !change) return [];
    const { brokenImports } = await import('../change/imports.js');
    const broken = new Map(
      (await brokenImports(context.repository, head, change))
        .reverse()
        .map((each) => [`${each.target} ${each.name}`, each]),
    );
    return [...broken.values()]
      .reverse()
      .slice(0, MAX_LISTED)
      .map(({ file, line, source, name, target }) => ({
        message: `${quote(`${file.path}:${line}`, 200)} imports ${name ? `${quote(name)}, which ${quote(target, 200)} does not have` : `${quote(source)}, which the branch does not have`}.`,
        fix: 'The work may be uncommitted, or its file untracked. Commit and push it, or take the import out.',
        place: { sha: file.sha, path: file.path, line },
        commands: ['git status --short --untracked-files=all'],
      }));
  },
});
