import { quote } from '../text/quote.js';
import { defineRule, type Problem } from './rule.js';

export const unmetRequest = defineRule({
  id: 'unmet-request',
  severity: 'warning',
  summary: "A reviewer's request, or a criterion of a closed issue, names something that the branch lacks.",
  part: 'asked',
  review: ({ requests = [], unread = [] }) => [
    ...requests
      .filter(({ state }) => state === 'missing')
      .flatMap(({ request: { text, url, at, suggested }, matches }) =>
        matches.map(({ text: name, match }): Problem | undefined => {
          if (match.state !== 'contradicted') return undefined;
          const subject = suggested.length > 0 ? 'The reply says that it is applied' : `It names ${quote(name, 200)}`;
          return {
            message: `${quote(text, 120)}. ${subject}, but ${match.reason}.`,
            fix:
              at === undefined
                ? 'Push what the issue asks for, or write `Part of` in place of the closing keyword.'
                : 'Push what was asked for, or say in a reply what was done instead.',
            place: match.place,
            about: { label: at === undefined ? 'Criterion' : 'Request', url },
          };
        }),
      ),
    ...unread.map(
      (what): Problem => ({ message: `${what} were read.`, fix: 'Check the rest yourself.', certainty: 'unlikely' }),
    ),
  ],
});
