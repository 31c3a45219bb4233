import { describe, expect, test } from 'vitest';
import { agentTable } from '../../src/report/authors/identify.js';
import { CERTAINTY } from '../../src/report/citations/certainty.js';
import { ROLE } from '../../src/report/citations/role.js';
import { detect, POSTS } from '../../src/report/detection/detect.js';
import { explainReport } from '../../src/report/explain.js';
import { parseReport } from '../../src/report/parse.js';
import { PLAIN_FORMS } from '../../src/report/subjects/plain.js';
import { WORDINGS } from '../../src/report/subjects/wordings.js';

const TABLES = {
  CERTAINTY,
  ROLE,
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

test.each([...PLAIN_FORMS, ...WORDINGS].flatMap(({ name, examples }) => examples.map((example) => [name, example])))(
  '%s: %j',
  (name, example) => {
    const { claims, described } = parseReport(example);
    const reasons = [...claims, ...described].flatMap(({ subjects }) =>
      subjects.map(({ reason }) => reason.split(';')[0]),
    );
    expect(reasons).toContain(name);
  },
);
