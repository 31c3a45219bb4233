import { DONE_TAGS } from '../grammar/clause.js';
import type { Table } from '../table.js';
import type { Certainty } from '../types.js';
import { is, mentions } from '../vocabulary/lexicon.js';
import { endsStatement, isBracketed, isMixed, isNumber, isSignOff, type Token } from './token.js';

const DATE = /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])/;

const isCalledCommit = ({ lead, before }: Token): boolean =>
  is(
    lead.findLast((word) => !/^(?:id|sha|hash|is|\()$/.test(word.text)),
    'commit',
  ) ||
  mentions(lead.slice(-3), 'pushed', 'committed') ||
  /commit[ _-]?(?:id|sha|hash)?["']?\s*[:=]?\W{0,3}$/i.test(before.slice(-20));

/** Only the word right before a token labels it. In "the build (a1b2c3d4)" and "the build, a1b2c3d4" none does. */
const isLabelledOther = ({ lead, before }: Token): boolean =>
  is(lead.at(-1), 'otherId') || /(?:id|_sha256|hash)"?\s*[:=]\W{0,3}$/i.test(before.slice(-20));

/** "The build a1b2c3d" may be a commit's, and "build ID a1b2c3d" is not. */
const isNamedId = ({ lead }: Token): boolean => lead.at(-1)?.text === 'id' && lead.at(-2)?.kind === 'word';

function isPartOfName({ attached, after }: Token): boolean {
  const followsHash = /[\da-f]{7}[/-]$/i.test(attached) && !after.startsWith('-') && !/-.*-$/.test(attached);
  const isJoinedBefore = /(?:\w[-_]|[^.]\.|[#/\\_$%&]|^\d{1,3},|sha\d+:)$/i.test(attached) && !followsHash;
  const isJoinedAfter = /^(?:[-_]\w|\.[a-z\d]|\/\w|_|@\w)/i.test(after) && !/^\/[\da-f]{7}\b/i.test(after);
  return attached.includes('://') || isJoinedBefore || isJoinedAfter;
}

/** Is this hex token a commit? Whatever is not `sure` is settled by whether the repository has it. */
export const CERTAINTY: Table<Token, Certainty> = {
  rows: [
    {
      name: 'in the address of a commit',
      outcome: 'sure',
      when: ({ owner }) => owner?.includes('/') === true,
      examples: ['https://github.com/shop/web/commit/4be17c2', 'shop/web@4be17c2'],
    },
    {
      name: 'the version of something named',
      outcome: 'doubtful',
      when: ({ owner }) => owner !== undefined,
      examples: ['Pinned left-pad@4be17c2'],
    },
    {
      name: 'part of a longer name',
      outcome: 'unlikely',
      when: isPartOfName,
      examples: ['5ac382c7-e004-429b-8e35-7feb3e8f9c6f', 'assets/index-4be17c2.js', 'colour #1a2b3c4d'],
    },
    {
      name: 'a date or a long number',
      outcome: 'unlikely',
      when: (token) =>
        isNumber(token) && token.digits.length !== 40 && (token.digits.length > 8 || DATE.test(token.digits)),
      examples: ['on 20260518', 'Pushed 18234567890 rows'],
    },
    {
      name: "a database's revision",
      outcome: 'unlikely',
      when: ({ lead, digits }) =>
        digits.length === 12 &&
        lead.slice(-3).some(({ text }) => /^(?:alembic|migrations?|db|database|schema)$/.test(text)) &&
        /^(?:head|rev|revision)$/.test(lead.at(-1)?.text ?? ''),
      examples: ['Alembic head: 4be17c290ad3'],
    },
    {
      name: 'the id of another kind of thing, which is itself committed',
      outcome: 'doubtful',
      when: (token) => {
        const [article, adjective, noun] = token.lead.filter(({ text }) => text !== '(').slice(-3);
        return (
          is(article, 'determiner') &&
          is(adjective, 'committed', 'pushed') &&
          is(noun, 'otherId') &&
          !endsStatement(token)
        );
      },
      examples: ['The committed blob (`4be17c29`, a link) is wrong'],
    },
    {
      name: 'called a commit',
      outcome: 'sure',
      when: (token) => isCalledCommit(token) && (/\d/.test(token.digits) || token.digits.length === 7),
      examples: ['commit 4820917 has it', 'Pushed 4be17c2a to the branch'],
    },
    {
      name: 'as long as a digest',
      outcome: 'unlikely',
      when: (token) => {
        const { length } = token.digits;
        return length > 12 && length !== 40 && (length % 8 === 0 || length > 40 || !isSignOff(token));
      },
      examples: [`Added the lock (${'ab12'.repeat(8)})`],
    },
    {
      name: 'labelled as another kind of id',
      outcome: 'unlikely',
      when: (token) => isLabelledOther(token) && (isNamedId(token) || !(isMixed(token) && token.digits.length === 7)),
      examples: ['Restarted container 4be17c290ad3', 'Session: 4be17c29', 'ticket 4820917', 'Job ID: 4be17c2'],
    },
    {
      name: 'the value that a pin is set to',
      outcome: 'unlikely',
      when: ({ words }) => words.at(-1)?.text === 'to' && /^(?:digest|checksum)$/.test(words.at(-2)?.text ?? ''),
      examples: ['- Updated the base image digest to 4be17c2'],
    },
    {
      name: 'inside code',
      outcome: 'doubtful',
      when: ({ isCode }) => isCode,
      examples: ['```\nmask = 4be17c2\n```'],
    },
    {
      name: 'seven or forty hex digits',
      outcome: 'sure',
      when: (token) => isMixed(token) && [7, 40].includes(token.digits.length),
      examples: ['The export uses 4be17c2 now', '4be17c2~1'],
    },
    {
      name: 'cut short',
      outcome: 'doubtful',
      when: ({ after }) => /^(?:…|\.{3}(?![\da-f]))/.test(after),
      examples: ['The client — `6de4829a…` — retries'],
    },
    {
      name: 'in brackets after another kind of thing, where nothing is said to be done',
      outcome: 'doubtful',
      when: (token) =>
        isBracketed(token) &&
        is(token.lead.at(-2), 'otherId') &&
        !mentions(token.words, ...DONE_TAGS, 'describes') &&
        !endsStatement(token),
      examples: ['The same trace (`4be17c29`), seen from above'],
    },
    {
      name: 'where a claim gives its commit',
      outcome: 'sure',
      when: (token) =>
        token.words.length > 0 &&
        isSignOff(token) &&
        (isMixed(token) || (token.digits.length === 7 && endsStatement(token))),
      examples: ['Added it (4820917).', 'Fixed the build (4be17c2abc)', 'Fixed the session, 4be17c29.'],
    },
    {
      name: 'a word',
      outcome: 'unlikely',
      when: ({ digits }) => !/\d/.test(digits),
      examples: ['a defaced banner'],
    },
  ],
  otherwise: { name: 'could be a commit', outcome: 'doubtful' },
};
