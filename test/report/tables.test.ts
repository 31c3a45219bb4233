import { describe, expect, test } from 'vitest';
import { agentTable } from '../../src/report/authors/identify.js';
import { CERTAINTY } from '../../src/report/citations/certainty.js';
import { ROLE } from '../../src/report/citations/role.js';
import { DESCRIBED } from '../../src/report/claims/described.js';
import { DOUBT } from '../../src/report/claims/doubt.js';
import { KIND } from '../../src/report/claims/kind.js';
import { OWNERSHIP } from '../../src/report/claims/ownership.js';
import { ROWS } from '../../src/report/claims/row.js';
import { TOPIC } from '../../src/report/claims/sections.js';
import { detect, POSTS } from '../../src/report/detection/detect.js';
import { explainReport } from '../../src/report/explain.js';
import { STANCE } from '../../src/report/grammar/stance.js';
import { PAST_VERBS, PRESENT_VERBS, UNLISTED_VERBS } from '../../src/report/grammar/verbs.js';
import { parseReport } from '../../src/report/parse.js';
import { SUBJECT } from '../../src/report/subjects/roles.js';
import { WORDINGS } from '../../src/report/subjects/wordings.js';

const TABLES = {
  DOUBT,
  SUBJECT,
  WORDINGS,
  DESCRIBED,
  CERTAINTY,
  ROLE,
  TOPIC,
  PRESENT_VERBS,
  PAST_VERBS,
  UNLISTED_VERBS,
  STANCE,
  KIND,
  ROWS,
  OWNERSHIP,
  POSTS,
};

/** The rows that decide an example, and all that the rest of the product gets to see of it. */
function read(example) {
  const {
    body,
    author = 'claude[bot]',
    surface = 'comment',
  } = typeof example === 'string' ? { body: example } : example;
  const parsed = parseReport(body);
  const { report, isOnlyEvidence, reason } = detect(parsed, surface, { login: author, type: 'User' }, agentTable());
  const lines = [true, false].flatMap((isHandoff) => explainReport(body, isHandoff).lines);
  const reasons = lines.flatMap(({ remarks }) => remarks.flatMap((remark) => remark.reasons));
  const unexplained = (key, value) => (key === 'reason' || key === 'reasons' ? undefined : value);
  return {
    rows: [...reasons, reason],
    reading: JSON.stringify([parsed, Boolean(report), isOnlyEvidence], unexplained),
  };
}

describe.each(Object.entries(TABLES))('%s', (_, table) => {
  const { rows } = table;

  test.each(rows.map((row) => [row.name, row]))('%s', (_name, row) => {
    const before = row.examples.map(read);
    expect(row.examples.filter((_example, at) => !before[at].rows.includes(row))).toEqual([]);
    table.rows = rows.filter((other) => other !== row);
    try {
      const changed = row.examples.filter((example, at) => read(example).reading !== before[at].reading);
      expect(changed, 'no example needs this row').not.toEqual([]);
    } finally {
      table.rows = rows;
    }
  });
});
