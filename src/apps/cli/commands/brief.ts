import { missingRules, withRules } from '../../../agent/brief/rules.js';
import { briefWarnings } from '../../../agent/brief/warnings.js';
import { loadConfig } from '../../../check/config.js';
import { DEFAULT_CONFIG } from '../../../config/config.js';
import { openCheckout } from '../../../git/checkout.js';
import { count } from '../../../text/quote.js';
import { readText } from '../input.js';
import type { RepoOptions } from '../options.js';

export async function brief(file: string, { repo, fix, log }: RepoOptions & { fix?: boolean }): Promise<void> {
  const text = await readText(file, 'brief', log);
  // The built-in rules need no repository, unless one was named.
  const checkout = await (repo === '.' ? openCheckout(repo, log).catch(() => undefined) : openCheckout(repo, log));
  const root = checkout?.root;
  const config = root ? await loadConfig(root, log) : DEFAULT_CONFIG;
  const warnings = (await briefWarnings(text, checkout)).map(({ name, message }) => `warning [${name}] ${message}\n`);
  if (fix) {
    process.stderr.write(warnings.join(''));
    process.stdout.write(withRules(text, config, root));
    return;
  }
  const missing = missingRules(text, config, root);
  const lines = missing.map(
    ({ name, rule, file: home }) => `missing [${name}] ${rule}${home ? ` (Inline it, or name ${home}.)` : ''}\n`,
  );
  const verdict =
    missing.length > 0
      ? `✖ The brief lacks ${count(missing.length, 'rule')} that its task needs. --fix prints it with them.`
      : '✔ The brief carries the rules that its task needs.';
  process.stdout.write(`${[...lines, ...warnings].join('')}${verdict}\n`);
  process.exitCode = missing.length > 0 ? 1 : 0;
}
