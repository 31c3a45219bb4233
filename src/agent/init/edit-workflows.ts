import { lineEndOf } from '../../files/edit.js';
import { jobOf, parseWorkflow } from './read-workflows.js';
import { ACTIONS_PERMISSION, asPattern, defaultJob, followUpText, type Job, workflowText } from './workflow.js';

const withLf = (text: string): string => text.replaceAll('\r\n', '\n');

/** What `init` would write today with the choices that this file shows. */
const workflowLike = (text: string, uses = jobOf(text).uses): string =>
  workflowText(parseWorkflow(text)?.on.push?.branches?.[0] ?? '', uses);

export const followedBy = (text: string): string[] => parseWorkflow(text)?.on.workflow_run?.workflows ?? [];

const followUpLike = (text: string, name: string): string => followUpText({ ...jobOf(text), name }, followedBy(text));

/** Today's workflow, with the Action that `uses` names if it is given. One that was edited stays as it is. */
export function upgradedWorkflow(text: string, uses?: string): string {
  const today = workflowLike(text);
  const isEdited = ![today, today.replace(ACTIONS_PERMISSION, '')].includes(withLf(text));
  return isEdited ? text : workflowLike(text, uses).replaceAll('\n', lineEndOf(text));
}

export const patternsFor = (job: Job, ci: readonly string[]): string[] => [job.name, ...ci].map(asPattern);

/** The follow-up for today's workflows. One that was edited stays as it is, and a name that was added to it is kept. */
export function withFollowUp(text: string | undefined, job: Job, ci: readonly string[]): string {
  if (text === undefined) return followUpText(job, patternsFor(job, ci));
  if (withLf(text) !== followUpLike(text, job.name)) return text;
  const patterns = [...new Set([...followedBy(text), ...patternsFor(job, ci)])];
  const own = jobOf(text);
  const runsOn = own.runsOn === defaultJob().runsOn ? job.runsOn : own.runsOn;
  const merged = { ...job, runsOn, with: { ...job.with, ...own.with }, env: { ...job.env, ...own.env } };
  return followUpText(merged, patterns).replaceAll('\n', lineEndOf(text));
}

/** Whether deleting a workflow loses no line of the user's. */
export function holdsOnlyOurs(text: string, name: string): boolean {
  const linesOf = (each: string): string[] => each.split('\n').map((line) => line.replace(/^[\s-]+|\s+$/g, ''));
  const ours = new Set(linesOf(followedBy(text).length > 0 ? followUpLike(text, name) : workflowLike(text)));
  return linesOf(text).every((line) => ours.has(line));
}
