import { stringify } from 'yaml';

/** Gitea and Forgejo read only the first of these that exists. */
export const WORKFLOW_FOLDERS = ['.forgejo/workflows', '.gitea/workflows', '.github/workflows'] as const;
export const workflowPaths = (folder: string): Record<'gate' | 'followUp' | 'sweep', string> => ({
  gate: `${folder}/pushproof.yml`,
  followUp: `${folder}/pushproof-follow-up.yml`,
  sweep: `${folder}/pushproof-sweep.yml`,
});
export const VENDORED_ACTION = '.github/actions/pushproof';
export const GITEA_CONTENTS = 'write # Gitea asks this for setting a status';

/** How a workflow runs the Action. */
export interface WorkflowJob {
  /** The workflow's name. */
  name: string;
  uses: string;
  runsOn: unknown;
  isOnGitea?: boolean;
  with?: Record<string, unknown>;
  env?: Record<string, unknown>;
}

export const defaultJob = (uses = `./${VENDORED_ACTION}`): WorkflowJob => ({
  name: 'pushproof',
  uses,
  runsOn: 'ubuntu-latest',
});

const inline = (value: unknown): string =>
  stringify(value, { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }).trimEnd();

/** The steps that run the vendored Action, from the default branch and never from a pull request. */
const localSteps = (
  path: string,
): string => `      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: \${{ github.event.repository.default_branch }}
          sparse-checkout: ${path}
          persist-credentials: false
      # The default branch has no copy until the pull request that adds it is merged.
      - if: hashFiles('${path}/action.yml') != ''
        uses: ./${path}`;

function jobText({ uses, runsOn, isOnGitea, with: inputs = {}, env = {} }: WorkflowJob): string {
  const settings = Object.entries({ with: inputs, env }).filter(([, values]) => Object.keys(values).length > 0);
  return `    runs-on: ${inline(runsOn)}
    timeout-minutes: 10
    permissions:
      actions: read # to tell the jobs of two workflows apart
      checks: read # to hold "tests pass" against the checks
      contents: ${isOnGitea ? GITEA_CONTENTS : 'read # commits and push history'}
      pull-requests: write # the summary comment
      issues: read # the criteria of the issues that it closes
      statuses: write # the gate
    steps:
${uses.startsWith('./') ? localSteps(uses.slice(2)) : `      - uses: ${uses}`}
${settings.length > 0 ? stringify(Object.fromEntries(settings), { lineWidth: 0 }).replace(/^(?=.)/gm, ' '.repeat(8)) : ''}`;
}

export function workflowText(defaultBranch: string, job: WorkflowJob): string {
  return `name: pushproof
on:
  pull_request:
    types: [opened, edited, synchronize, reopened, ready_for_review, converted_to_draft, closed]
  issue_comment:
  pull_request_review:
  pull_request_review_comment:
  merge_group:
  push:
    branches: [${/^[\w./-]+$/.test(defaultBranch) ? defaultBranch : JSON.stringify(defaultBranch)}]
permissions: {}
concurrency:
  group: pushproof-\${{ github.event.pull_request.number || github.event.issue.number || github.sha }}
jobs:
  reports:
    name: Check reports
    if: github.event_name != 'issue_comment' || github.event.issue.pull_request
${jobText(job)}`;
}

/** Escapes a workflow's name, since GitHub reads each entry of `workflows` as a glob. */
export const asPattern = (name: string): string => name.replace(/[*?+[\]!\\]/g, '\\$&');

/** The follow-up workflow, triggered by those in `patterns`. It is a second file, as no workflow can trigger itself. */
export function followUpText(job: WorkflowJob, patterns: readonly string[]): string {
  return `# Judges a fork's pull request, whose own run cannot set the status, and a pull request whose CI has ended.
name: pushproof follow-up
on:
  # It reads the pull request through the API, and runs none of its code.
  workflow_run: # zizmor: ignore[dangerous-triggers]
    workflows: ${inline(patterns)}
    types: [completed]
permissions: {}
jobs:
  reports:
    name: Check reports
    # After a review, the event does not say whether the branch is a fork's.
    if: >-
      startsWith(github.event.workflow_run.event, 'pull_request_review') ||
      github.event.workflow_run.head_repository.full_name != github.repository ||
      (github.event.workflow.name != '${job.name.replaceAll("'", "''")}' && github.event.workflow_run.head_branch != github.event.repository.default_branch)
    # Set on the job, so that a run which is skipped cannot displace one that waits.
    concurrency: pushproof-follow-up-\${{ github.event.workflow_run.head_sha }}
${jobText(job)}`;
}

/** The sweep workflow. It has its own file, since GitHub disables a whole scheduled workflow after 60 idle days. */
export const sweepText = (job: WorkflowJob): string => `# Judges what starts no run, such as Copilot's posts.
name: pushproof sweep
on:
  schedule:
    - cron: "17 * * * *"
permissions: {}
concurrency: pushproof-sweep
jobs:
  reports:
    name: Check reports
${jobText(job)}`;
