# Judges again when CI ends, so that "CI is green" is held against the finished checks. Name your own workflows.
name: pushproof after CI
on:
  # It reads the pull request through the API, and runs none of its code.
  workflow_run: # zizmor: ignore[dangerous-triggers]
    workflows: [CI]
    types: [completed]
permissions: {}
concurrency:
  group: pushproof-after-ci-${{ github.event.workflow_run.head_sha }}
jobs:
  reports:
    name: Check reports
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      checks: read # to hold "tests pass" against the checks
      contents: read # commits and push history
      pull-requests: write # the summary comment
      statuses: write # the gate
    steps:
      - uses: OWNER/pushproof@REF
