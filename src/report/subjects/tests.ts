import type { Row } from '../table.js';
import { mentions } from '../vocabulary/lexicon.js';
import type { NameSigns, Role } from './signs.js';
import { does, endsPhrase, isSaid, predicateOf, says } from './signs.js';

export const TEST_ROWS: Row<NameSigns, Role>[] = [
  {
    name: 'tests as a kind of something else, or tests that were only run',
    outcome: undefined,
    when: ({ kind, text, after: [next], before, words, word }) =>
      kind === 'tests' &&
      (!(
        endsPhrase(next) ||
        (says(before, /^new$/) &&
          /^(?:guards|ensures|checks|asserts|exercises|pins|reproduces|confirms|proves)$/.test(next?.text ?? '')) ||
        /ing$|^(?:cases?|suites?|coverage|files?|cover|covers|verify|verifies|were|was|are|ha(?:ve|s) been|added|updated|assert|check|exercise|pin)$/.test(
          next?.text ?? '',
        )
      ) ||
        says(before, /^(?:how|run|running)$/) ||
        says(words.slice(0, words.indexOf(word)).slice(-4), /^(?:skip(?:s|ped|ping)?|omit\w*|defer\w*|avoid\w*)$/) ||
        (text === 'coverage' && !says(before, /^(?:regression|unit|e2e)$/)) ||
        (text === 'cases' && (!says(words, /^(?:tests?|suite)$/) || says(before, /^(?:tests?|edge|use|corner)$/))) ||
        (/^spec/.test(text) && !says(before, /^(?:regression|unit|e2e|rspec|failing)$/)) ||
        says(words, /^(?:temporar(?:y|ily)|throwaway|ad-hoc|scratch|manual|locally|n\/a)$/i)),
    examples: ['Added a test job', 'Added a temporary test to see it fail'],
  },
  {
    name: 'tests in a form that the author only ticked',
    outcome: ['added', 'doubtful'],
    when: (signs) =>
      signs.kind === 'tests' &&
      signs.setting.isForm &&
      ((signs.link === 'object' && does(signs, 'adds', 'includes', 'edits')) ||
        isSaid({ ...signs, isCode: true }, 'adds', 'edits')),
    examples: ['- [x] I have added tests where they apply'],
  },
  {
    name: 'tests said to be added or updated',
    outcome: ['added', 'sure'],
    when: (signs) =>
      signs.kind === 'tests' &&
      ((signs.link === 'object' && does(signs, 'adds', 'includes', 'edits')) ||
        (signs.via?.text === 'with' &&
          /^cover/.test(signs.words.find((word) => word.text.startsWith('cover'))?.text ?? '') &&
          !says(signs.before, /^(?:existing|current|the)$/) &&
          signs.verb !== undefined)),
    examples: ['Added unit tests for the export', 'Updated the tests', 'Covered the export with two unit tests'],
  },
  {
    name: 'tests called new',
    outcome: ['added', 'sure'],
    when: (signs) => {
      if (signs.kind !== 'tests') return false;
      const lead = signs.words.slice(0, signs.words.indexOf(signs.word)).slice(-4);
      const rest = signs.after.filter((word) => !/^(?:cases?|coverage|suite)$/.test(word.text));
      const { verbKind } = predicateOf({ ...signs, after: rest });
      const isPassive = signs.link === 'topic' && (verbKind === 'adds' || verbKind === 'edits');
      return (
        !mentions(signs.words, 'negation', 'hypothetical') &&
        (isPassive ||
          (signs.link === 'topic' && rest[0]?.text === 'added') ||
          says(signs.before, /^(?:new|additional)$/) ||
          (signs.words[0]?.text === 'new' && signs.link === 'topic') ||
          says(lead, /^newly$/))
      );
    },
    examples: ['Tests were added for the export', 'Covered by new unit tests'],
  },
  {
    name: 'tests that are only spoken of',
    outcome: undefined,
    when: ({ kind }) => kind === 'tests',
    examples: ['Fixed the tests'],
  },
];
