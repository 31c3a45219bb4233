# For pull requests from forks, whose own runs have a read-only token. This one runs from the default branch.
name: pushproof relay
on:
  # It reads the pull request through the API, and runs none of its code.
  workflow_run: # zizmor: ignore[dangerous-triggers]
    workflows: [pushproof]
    types: [completed]
permissions: {}
concurrency:
  group: pushproof-relay-${{ github.event.workflow_run.head_sha }}
jobs:
  reports:
    name: Check reports
    # After a review, the event does not say whether the branch is a fork's.
    if: >-
      startsWith(github.event.workflow_run.event, 'pull_request_review') ||
      (github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.head_repository.full_name != github.repository)
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      checks: read # to hold "tests pass" against the checks
      contents: read # commits and push history
      pull-requests: write # the summary comment
      statuses: write # the gate
    steps:
      - uses: OWNER/pushproof@REF
