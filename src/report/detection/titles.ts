import { unseal } from '../../text/prose.js';
import { recogniseFormat } from '../handoff/format.js';
import type { Report } from '../types.js';

/** `weak` titles, such as "Checkpoint" and "Run summary", also head people's posts. */
type Strength = 'strong' | 'weak' | undefined;

const SEPARATOR = /[:：(（)[\]—–|·→]| ->? |\. |, (?!please)/;
const MAX_TITLE_LENGTH = 200;

const STRONG =
  "(?:status|progress|work|session|shift|completion|final|task|end-of-shift|end-of-session) (?:report|update)|sitrep|handing (?:off|over)|hand-?(?:off|over)(?: (?:notes?|report|summary|brief))?|wake|work ?log|(?:session|shift|work) (?:summary|wrap-up|recap)|end of (?:shift|session)|(?:status|fortschritts)-?(?:bericht|update)|zwischenstand|übergabe|(?:informe|reporte|actualización|relatório|atualização) de (?:estado|status|progress?o|avance|andamento)|traspaso|relevo|passagem de \\S+|(?:rapport|point|état) d(?:'avancement|'étape|'état|e statut|e progression)|passation|compte rendu|(?:статус-)?отч[её]т(?: о .*)?|передача \\S+|(?:进度|状态|進度|狀態|进展|工作|進捗|状況|作業|完了)(?:报告|更新|報告|汇报|レポート|交接)|交接.{0,2}|引き?継ぎ.{0,2}|ステータスレポート|ハンドオフ|인수인계|핸드오프|(?:진행|상태|작업)(?: 상황)? ?(?:보고서?|업데이트)";
const WEAK =
  'status|progress|brief(?:ing)?|checkpoint|(?:delivery|run|agent) (?:report|summary)|wrap-up|recap|milestone';
/** A word or two that leave it a title: not "CI status report", nor "The status report". */
const LEAD =
  '(?:(?!(?:the|an?|this|my|your|please|will|should|can|tests?|ci|build|checks?|lint|deploy\\w*|release|incident|coverage|service|vendor|security|performance|benchmark|merge|review|pipeline) )\\S+ ){0,2}?';
/** "For the next session", "to @worker-2", and not "Status report page". */
const TAIL =
  '(?: (?:(?:for|from|on|at|of|after|by|as|about|with)(?: \\S+){1,5}|to .*(?:@|next|agent|session|shift).*|[@`].*))?';
const [IS_STRONG, IS_WEAK] = [STRONG, WEAK].map((titles) => new RegExp(`^${LEAD}(?:${titles})${TAIL}$`)) as [
  RegExp,
  RegExp,
];

/** How plainly a post presents itself as a status report or a handoff. */
export function titleStrength(report: Report): Strength {
  const titles = [
    unseal(report.prose).find((line) => line.trim() !== '') ?? '',
    ...report.labels.filter(({ isHeading }) => isHeading).map(({ text }) => unseal(text)),
  ];
  const strengths = titles.map((title, at) => strengthOf(title.slice(0, MAX_TITLE_LENGTH), at === 0));
  const format = recogniseFormat(report, '');
  // "Status: done" with a commit field is how a script reports.
  const isFilledForm =
    report.claims.some(({ isField }) => isField) && report.claims.some(({ text }) => /^status\W*:/i.test(unseal(text)));
  if (isFilledForm || strengths.includes('strong') || (format && format.name !== 'BRIEF' && format.missing.length <= 1))
    return 'strong';
  return strengths[0];
}

/** How clearly a title announces a report. It must be the whole label: not "Status report page" or "CI status report". */
function strengthOf(title: string, opensPost: boolean): Strength {
  const parts = title.split(SEPARATOR).filter((part) => /[^\s#*_]/.test(part));
  const strengths = parts.slice(0, opensPost ? 2 : 1).map((part, at): Strength => {
    const words = part
      .toLowerCase()
      .replace(/[*_]|(?<!\S)#?\d\S*|[^\p{L}\p{N}@`',\s-]/gu, ' ')
      .replace(/\s+/g, ' ')
      .trim();
    const isTagged = at === 0 || (parts[0]?.replace(/^\W+/, '').trim().split(' ').length ?? 0) <= 2;
    return !isTagged ? undefined : IS_STRONG.test(words) ? 'strong' : IS_WEAK.test(words) ? 'weak' : undefined;
  });
  return strengths.includes('strong') ? 'strong' : strengths.find(Boolean);
}
