import { quote } from '../text/quote.js';
import { slugOf } from '../text/slug.js';
import { defineRule } from './rule.js';

export const wrongRepository = defineRule({
  id: 'wrong-repository',
  severity: 'warning',
  summary: "The evidence's remote is not this repository.",
  *check({ evidence: { urls }, target }) {
    // A checkout may list several remotes, of which one must be right. A push went to exactly one.
    for (const shown of [urls.filter(({ via }) => via === 'push'), urls.filter(({ via }) => via === 'remote')]) {
      const [first] = shown;
      if (!first || shown.some(({ url }) => target.slugs.includes(slugOf(url)))) continue;
      yield {
        line: first.line,
        message: `The evidence's remote is ${quote(first.url, 120)}, not ${quote(target.slugs[0] ?? '')}.`,
        fix: 'Make sure that the checkout was cloned from this repository, not from another folder or a fork.',
        commands: ['git remote -v'],
      };
      return;
    }
  },
});
