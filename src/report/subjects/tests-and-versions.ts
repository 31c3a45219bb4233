import type { Row } from '../table.js';
import { mentions } from '../vocabulary/lexicon.js';
import type { NameSigns, Role } from './signs.js';
import { does, endsPhrase, isClose, isSaid, predicateOf, says } from './signs.js';

export const TEST_ROWS: Row<NameSigns, Role>[] = [
  {
    name: 'tests as a kind of something else, or tests that were only run',
    outcome: undefined,
    when: ({ kind, text, after: [next], before, words }) =>
      kind === 'tests' &&
      (!(
        endsPhrase(next) ||
        /ing$|^(?:cases?|suites?|coverage|files?|cover|covers|verify|verifies|were|was|are|ha(?:ve|s) been|added|updated|assert|check|exercise|pin)$/.test(
          next?.text ?? '',
        )
      ) ||
        (text === 'coverage' && !says(before, /^(?:regression|unit|e2e)$/)) ||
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
    name: 'the jobs of CI, called tests',
    outcome: undefined,
    when: ({ kind, before }) => kind === 'tests' && says(before, /^(?:ci|workflow|pipeline)$/),
    examples: ['Updated the CI compatibility tests'],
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
      const rest = signs.after.filter((word) => !/^(?:cases?|coverage|suite)$/.test(word.text));
      const { deed } = predicateOf({ ...signs, after: rest });
      const isPassive = signs.link === 'topic' && (deed === 'adds' || deed === 'edits');
      return !mentions(signs.words, 'negation', 'hypothetical') && (isPassive || says(signs.before, /^new$/));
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

export const VERSION_ROWS: Row<NameSigns, Role>[] = [
  {
    name: 'the version that something is raised to',
    outcome: ['added', 'sure'],
    when: (signs) =>
      signs.kind === 'version' &&
      signs.link === 'place' &&
      /^(?:to|→)$/.test(signs.via?.text ?? '') &&
      isClose(signs) &&
      (does(signs, 'bumps') ||
        (does(signs, 'edits') && (signs.text.split('.').length > 2 || says(signs.words, /^version$/)))),
    examples: ['Bumped `redis` to 5.2.0'],
  },
  {
    name: 'a version that is only spoken of',
    outcome: undefined,
    when: ({ kind }) => kind === 'version',
    examples: ['Added 5.2.0 support'],
  },
];
