import { parse } from 'yaml';
import * as z from 'zod/mini';
import { unique } from '../../collections.js';
import { readEnd } from '../../files/read.js';
import { MAX_BYTES } from '../../text/limits.js';
import type { InitFiles } from './files.js';
import { defaultJob, type WorkflowJob } from './workflow.js';

const values = z.catch(z.optional(z.record(z.string(), z.unknown())), undefined);
const names = z.catch(z.optional(z.array(z.coerce.string())), undefined);
const trigger = z.catch(z.object({ branches: names, tags: names, workflows: names }), {});
const step = z.object({ uses: z.optional(z.string()), with: values, env: values });
const job = z.object({ 'runs-on': z.optional(z.unknown()), env: values, steps: z._default(z.array(step), []) });
const workflow = z.object({
  name: z.optional(z.coerce.string()),
  on: z.union([
    z.pipe(
      z.union([z.string(), z.array(z.string())]),
      z.transform((events) => Object.fromEntries([events].flat().map((event) => [event, trigger.parse({})]))),
    ),
    z.record(z.string(), trigger),
  ]),
  env: values,
  jobs: z._default(z.record(z.string(), job), {}),
});
type Workflow = z.infer<typeof workflow>;

/** Parses a workflow. Undefined if it is invalid, so that GitHub would not run it either. */
export function parseWorkflow(text: string): Workflow | undefined {
  try {
    return workflow.parse(parse(text, { logLevel: 'error' }));
  } catch {
    return undefined;
  }
}

/** Matches a value that depends on its own workflow's events or steps, and so cannot be copied to another. */
const IS_BOUND = /\b(?:steps|needs|inputs|matrix|github\.event)\./;

const portable = (given: Record<string, unknown> = {}): Record<string, unknown> =>
  Object.fromEntries(Object.entries(given).filter(([, value]) => !IS_BOUND.test(String(value))));

/** How this workflow runs the Action, with the runner, inputs and variables that a user gave it. */
export function jobOf(text: string, path: string): WorkflowJob {
  const { name = path, env, jobs = {} } = parseWorkflow(text) ?? { name: 'pushproof' };
  const steps = Object.values(jobs).flatMap((each) =>
    each.steps.filter(({ uses }) => uses).map((step) => ({ job: each, step })),
  );
  const found = steps.find(({ step }) => /pushproof/i.test(step.uses ?? '')) ?? steps.at(-1);
  const usual = defaultJob(found?.step.uses);
  return {
    ...usual,
    name,
    runsOn: found?.job['runs-on'] ?? usual.runsOn,
    with: portable(found?.step.with),
    env: portable({ ...env, ...found?.job.env, ...found?.step.env }),
  };
}

const runsOnBranches = ({ on: { pull_request, pull_request_target, push } }: Workflow): boolean =>
  Boolean(pull_request ?? pull_request_target ?? (push && (push.branches || !push.tags)));

/** The names of the other workflows that can check a pull request. One with no name goes by its path. */
export function ciWorkflows(files: InitFiles, folder: string): string[] {
  return unique(
    files
      .under(folder)
      .filter((path) => /^\/(?!pushproof)[^/]*\.ya?ml$/.test(path.slice(folder.length)))
      .flatMap((path) => {
        const found = parseWorkflow(readEnd(files.pathOf(path), MAX_BYTES));
        return found && runsOnBranches(found) ? [found.name ?? path] : [];
      }),
  );
}
