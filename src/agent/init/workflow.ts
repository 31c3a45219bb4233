export const WORKFLOW_PATH = '.github/workflows/pushproof.yml';
export const VENDORED_ACTION = '.github/actions/pushproof';

/** With no published copy to name, the Action is kept in the repository and run from its default branch, never from a pull request. */
const VENDORED_STEPS = `      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: \${{ github.event.repository.default_branch }}
          sparse-checkout: ${VENDORED_ACTION}
          persist-credentials: false
      # The default branch has no copy until the pull request that adds it is merged.
      - if: hashFiles('${VENDORED_ACTION}/action.yml') != ''
        uses: ./${VENDORED_ACTION}`;

export function workflowText(defaultBranch: string, uses?: string): string {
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
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      checks: read # to hold "tests pass" against the checks
      contents: read # commits and push history
      pull-requests: write # the summary comment
      statuses: write # the gate
    steps:
${uses ? `      - uses: ${uses}` : VENDORED_STEPS}
`;
}
