import { Memory } from './memory.js';

/** A branch of one commit that makes `after` from a main that holds `before`. A file that is `null` is deleted. */
export function branchOf(before, after) {
  const m = new Memory();
  m.commit('Work', after, { onto: m.onMain('Earlier work', { NOTICE: 'shop\n', ...before }) });
  m.formerTips.length = 0;
  return m;
}

/** The result for a description of that branch, under true proof. Its first claim is on line 3. */
export function judgeChange(claim, before, after, fields) {
  const m = branchOf(before, after);
  return m.judge(m.proved(`## Summary\n\n- ${claim}`), fields);
}

/** The findings as `rule` or `rule?` for a warning, or else the first claim's support, with the place that shows it. */
export async function said(claim, before, after, fields) {
  const { findings, reports } = await judgeChange(claim, before, after, fields);
  const faults = [...findings, ...reports[0].findings].filter(({ severity }) => severity !== 'note');
  if (faults.length > 0)
    return [...new Set(faults.map(({ rule, severity }) => rule + (severity === 'error' ? '' : '?')))].join(' ');
  const [{ support, shown }] = reports[0].claims;
  return shown ? `${shown[0].path}:${shown[0].line ?? 'gone'}` : support;
}
