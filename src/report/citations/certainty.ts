import type { Table } from '../table.js';
import type { Certainty } from '../types.js';
import {
  COMMIT,
  endingIn,
  endsStatement,
  isAttribution,
  isBracketed,
  isMixed,
  isNumber,
  type Token,
  tellsOfWork,
} from './token.js';

const DATE = /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])/;

const CALLED_COMMIT = endingIn(`${COMMIT} (?:pushed|committed)(?:_\\S+){0,2}`);
const OTHER_ID = endingIn(`
  runs? job workflow build pipeline migrations? ids? [ug]uid digest checksum sha-?256 sha512 md5 blake3 etag fingerprint session
  container image blob tree token key secret password nonce salt seed colou?r background ticket issue order invoice account user
  request trace span deploy(?:ment)? version pid timestamp date address tx transaction artifact bundle chunk asset cache snapshot
  record doc(?:ument)? agent worker conversation thread message project (?:content|file)_hash value marker org rows?`);

const isCalledCommit = ({ lead, before }: Token): boolean =>
  CALLED_COMMIT.test(lead.replace(/(?: ?\(| (?:id|sha|hash|is))+$/, '')) ||
  /commit[ _-]?(?:id|sha|hash)?["']?\s*[:=]?\W{0,3}$/i.test(before.slice(-20));

/** Whether the word right before a token labels it as another kind of id. In "the build (a1b2c3d4)" none does. */
const isLabelledOther = ({ lead, before }: Token): boolean =>
  OTHER_ID.test(lead) || /(?:id|_sha256|hash)"?\s*[:=]\W{0,3}$/i.test(before.slice(-20));

/** Whether a token is called an ID. "The build a1b2c3d" may be a commit, and "build ID a1b2c3d" is not. */
const isNamedId = ({ lead }: Token): boolean => /\w id$/.test(lead);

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
        /\b(?:alembic|migrations?|db|database|schema)(?: \w+)? (?:head|rev|revision)$/.test(lead),
      examples: ['Alembic head: 4be17c290ad3'],
    },
    {
      name: 'in brackets after another kind of thing, in the middle of a sentence',
      outcome: 'doubtful',
      when: (token) =>
        isBracketed(token) &&
        OTHER_ID.test(token.lead.replace(/ \($/, '')) &&
        !tellsOfWork(token.lead) &&
        !endsStatement(token),
      examples: ['The same trace (`4be17c29`), seen from above', 'The committed blob (`4be17c29`, a link) is wrong'],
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
        return length > 12 && length !== 40 && (length % 8 === 0 || length > 40 || !isAttribution(token));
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
      when: ({ sentence }) => /(?:digest|checksum) to$/.test(sentence),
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
      name: 'where a claim gives its commit',
      outcome: 'sure',
      when: (token) =>
        token.sentence !== '' &&
        isAttribution(token) &&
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
