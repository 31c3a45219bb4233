import { countLines } from '../change/lines.js';
import { count, quote } from '../text/quote.js';
import { contradicted, filesNamedBy, type Matcher, shown, UNCHECKED } from './types.js';

export const matchCount: Matcher = (subject, { change }) => {
  const { text, amount = 0, action, paths: [folder] = [] } = subject;
  const files = [...change.files, ...change.inBase];
  if (folder) {
    const inside = filesNamedBy(subject, change).size;
    const found = `changes ${count(inside, 'file')} in ${quote(folder)}`;
    return inside + change.inBase.length < amount ? contradicted(`it ${found}`) : shown(`The branch ${found}`);
  }
  if (text === 'files') {
    // A rename may have been counted twice, and a handoff may have been counted.
    const most = files.length + files.filter(({ status }) => status === 'renamed').length + 1;
    const fits = amount <= most && (action !== 'only' || amount >= change.files.length);
    return fits
      ? shown(`The change is to ${count(files.length, 'file')}`)
      : contradicted(`it changes ${count(files.length, 'file')}`);
  }
  const counts = files.map(({ before, after, limit }) => (limit ? undefined : countLines(before?.text, after?.text)));
  if (counts.includes(undefined)) return UNCHECKED;
  const side = text === 'added lines' ? 'added' : 'removed';
  const lines = counts.reduce((sum, each) => sum + (each?.[side] ?? 0), 0);
  const found = `${side === 'added' ? 'adds' : 'removes'} ${count(lines, 'line')}`;
  // Two diff algorithms rarely agree to the line.
  return Math.abs(lines - amount) <= 3 + 0.1 * lines ? shown(`The change ${found}`) : contradicted(`it ${found}`);
};
