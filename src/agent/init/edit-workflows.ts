import { isDeepStrictEqual } from 'node:util';
import { lineEndOf } from '../../files/edit.js';
import { quote } from '../../text/quote.js';
import type { InitFiles } from './files.js';
import { ciWorkflows, jobOf, parseWorkflow } from './read-workflows.js';
import { wasReleased } from './record.js';
import type { WorkflowJob } from './workflow.js';
import {
  asPattern,
  defaultJob,
  followUpText,
  sweepText,
  WORKFLOW_FOLDERS,
  workflowPaths,
  workflowText,
} from './workflow.js';

const SWEEP_COST =
  'The hourly sweep is free in a public repository. In a private one it uses about 720 Actions minutes a month.';

/** Whether a workflow is as `init` wrote it. With no record, one that runs the Action otherwise than the gate was edited. */
export function isUneditedWorkflow(files: InitFiles, path: string, gate: WorkflowJob): boolean {
  return files.isUnedited(path, (content) => {
    const text = String(content).replaceAll('\r\n', '\n');
    if (!path.endsWith('follow-up.yml')) return wasReleased(text);
    const usual = text
      .replace(/^( {4}runs-on:).*/m, '$1 ubuntu-latest')
      .replace(/^( {6}[- ] uses: (?!actions\/checkout@).*\n)(?: {8}.*\n)+/m, '$1');
    return wasReleased(usual) && isDeepStrictEqual({ ...jobOf(text, path), name: gate.name }, gate);
  });
}

interface Choices {
  uses?: string;
  isOnGitea: boolean;
  defaultBranch: string;
}

/** Writes the three workflows, apart from those that were edited. Returns what the user should know about them. */
export function addWorkflows(files: InitFiles, { uses, isOnGitea, defaultBranch }: Choices): string[] {
  const folder = (isOnGitea && WORKFLOW_FOLDERS.find((each) => files.has(each))) || WORKFLOW_FOLDERS[2];
  const { gate, followUp, sweep } = workflowPaths(folder);
  const old = jobOf(files.read(gate) ?? '', gate);
  const edited = [gate, followUp, sweep].filter((path) => files.has(path) && !isUneditedWorkflow(files, path, old));
  const job = { ...(edited.includes(gate) ? old : defaultJob(uses ?? old.uses)), isOnGitea };
  const triggersOf = (path: string) => parseWorkflow(files.read(path) ?? '')?.on;
  const [ci, followed = []] = [ciWorkflows(files, folder), triggersOf(followUp)?.workflow_run?.workflows];
  const lacking = [job.name, ...ci].map(asPattern).filter((pattern) => !followed.includes(pattern));
  const isScheduled = edited.includes(followUp) && triggersOf(followUp)?.schedule !== undefined;
  // The manual tells teams that need no sweep to delete it.
  const hasNoSweep =
    !files.has(sweep) && files.has(followUp) && (files.wasWritten(followUp) || edited.includes(followUp));
  const texts = {
    [gate]: workflowText(triggersOf(gate)?.push?.branches?.[0] ?? defaultBranch, job),
    [followUp]: followUpText(job, [...followed, ...lacking]),
    ...(!hasNoSweep && { [sweep]: sweepText(job) }),
  };
  for (const [path, text] of Object.entries(texts))
    if (!edited.includes(path)) files.own(path, text.replaceAll('\n', lineEndOf(files.read(path))));
  return [
    ...edited.map(
      (path) => `${path} was edited, so it was left as it is. CHANGELOG.md says what a newer version needs.`,
    ),
    ...edited
      .filter((path) => uses && jobOf(files.read(path) ?? '', path).uses !== uses)
      .map((path) => `${path} was not switched to ${uses}. Change its \`uses\` line, and run this again.`),
    edited.includes(followUp) &&
      lacking.length > 0 &&
      `In ${followUp}, add ${lacking.map((each) => quote(each)).join(', ')} to its \`workflows\` by hand.`,
    isScheduled &&
      `Move the \`schedule\` of ${followUp} to a file of its own: GitHub disables a quiet scheduled workflow whole.`,
    ci.length === 0 &&
      'No CI workflow was found. Run this again once there is one, so that the gate hears when it ends.',
    !hasNoSweep && !isOnGitea && SWEEP_COST,
  ].filter((note) => note !== false);
}
