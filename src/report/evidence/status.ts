import type { Evidence, Proof } from '../types.js';
import {
  commandOf,
  type OutputLine,
  type OutputReader,
  pastedCitation,
  readDivergence,
  take,
  untaken,
} from './segment.js';

const ON_BRANCH =
  /^(?:On branch|Auf Branch|Sur la branche|En la rama|No ramo|Sul branch|На ветке|Текущая ветка:|位于分支|位於分支|현재 브랜치) +(\S+)$/;
/** How git opens its sentence about the upstream. In other translations, it is known by being the second line. */
const ABOUT_UPSTREAM =
  /^(?:Your branch|Ihr Branch|Votre branche|Tu rama|Seu ramo|O seu ramo|Il tuo branch|Ваша ветка|Эта ветка|您的分支|브랜치가|현재 브랜치)/;
const UPSTREAM_NAME = /['"«‘“] ?([^\s'"«»’”]+\/[^\s'"«»’”]+) ?['"»’”]/;
const STATES: readonly [RegExp, 'diverged' | 'gone' | 'ahead' | 'behind'][] = [
  [/diverged|divergiert|divergé|divergido|divergiram|разошлись|разделились|偏离|갈라졌/, 'diverged'],
  [/is gone|entfernt|disparu|desapareci|отсутствует|不存在|없어졌/, 'gone'],
  [/behind|hinter|en retard|detrás|atrás|indietro|отста[её]т|落后|落後|뒤에/, 'behind'],
  [/ahead|\bvor\b|en avance|adelantada|à frente|avanti|опережает|领先|領先|앞에/, 'ahead'],
];
const SHORT_HEADER = /^## (\S+?)(?:\.\.\.(\S+)(?: \[([^\]]*)\])?)?$/;
const CHANGED_FILE =
  /^(?:modified|deleted|new file|renamed|both modified|geändert|gelöscht|modifié|supprimé|modificados?|borrados?|изменено|удалено|修改|删除|수정함|삭제함) ?[:：] +(\S.*)$/;
const SHORT_FILE = /^(?:[MADRCUT]{1,2}|(\?\?|!!)) +(\S.*)$/;
const CHATTER =
  /^(?:nothing (?:added )?to commit|no changes added|Changes (?:not staged|to be committed)|Untracked files:|\(use "git |and have \d+ and \d+|nichts zu committen|rien à valider|nada para hacer commit|HEAD detached)/;

export const readStatus: OutputReader = (segment) => {
  const found: Evidence[] = [];
  const isAsked = commandOf(segment, 'status') !== undefined;
  let block = isAsked && segment.isCode ? segment.output[0]?.block : undefined;
  const lines = untaken(segment);
  for (const output of lines) {
    const { text } = output;
    const branch = ON_BRANCH.exec(text)?.[1];
    const upstream =
      ABOUT_UPSTREAM.test(text) || (isAsked && segment.isCode && output === lines[1])
        ? UPSTREAM_NAME.exec(text)?.[1]
        : undefined;
    const header = SHORT_HEADER.exec(text);
    if (branch && (segment.isCode || !/[`.]$/.test(branch))) {
      found.push({ kind: 'head', branch, ...take(output) });
    } else if (/^(?:# )?branch\.(?:oid|head|upstream|ab) /.test(text)) {
      readPorcelain(output, found);
    } else if (upstream) {
      found.push({
        kind: 'proof',
        via: 'status',
        ref: upstream,
        ...readState(text.replace(upstream, '')),
        ...take(output),
      });
    } else if (header && (header[2]?.includes('/') || (isAsked && output.block === segment.block))) {
      const place = take(output);
      found.push({ kind: 'head', branch: header[1], ...place });
      if (header[2])
        found.push({ kind: 'proof', via: 'status', ref: header[2], ...readDivergence(header[3] ?? ''), ...place });
    } else if (output.block === block || (isAsked && output.block === segment.block)) {
      const short = SHORT_FILE.exec(text);
      const path = CHANGED_FILE.exec(text)?.[1] ?? (short?.[1] ? undefined : short?.[2]);
      if (path) found.push({ kind: 'dirty', path, ...take(output) });
      else if (short || CHATTER.test(text)) take(output);
    } else if (found.length > 0 && CHATTER.test(text)) {
      take(output);
    }
    if (output.isTaken) block = output.block;
  }
  return found;
};

/** A header of `--porcelain=v2 --branch`. The counts follow the upstream that they belong to. */
function readPorcelain(output: OutputLine, found: Evidence[]): void {
  const [field, value = '', behind] = output.text.replace(/^(?:# )?branch\./, '').split(' ');
  const place = take(output);
  const last = found.at(-1);
  if (field === 'oid' && /^[\da-f]{7,64}$/.test(value))
    found.push({ kind: 'head', commit: pastedCitation(value, output), ...place });
  else if (field === 'head' && value !== '(detached)') found.push({ kind: 'head', branch: value, ...place });
  else if (field === 'upstream') found.push({ kind: 'proof', via: 'status', ref: value, ...place });
  else if (field === 'ab' && last?.kind === 'proof')
    Object.assign(last, { ahead: Number(value), behind: -Number(behind) || 0 });
}

function readState(sentence: string): Pick<Proof, 'ahead' | 'behind' | 'failure'> {
  // In a translation that is not listed, a count of commits still shows that the two differ.
  const state = STATES.find(([pattern]) => pattern.test(sentence))?.[1] ?? (/\d/.test(sentence) ? 'ahead' : undefined);
  const amount = Number(/\d+/.exec(sentence)?.[0] ?? 1);
  if (state === 'diverged') return { ahead: amount, behind: amount };
  if (state === 'gone') return { failure: 'gone' };
  return state ? { [state]: amount } : {};
}
