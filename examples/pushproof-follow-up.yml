# Judges a fork's pull request, whose own run cannot set the status, and a pull request whose CI has ended.
name: pushproof follow-up
on:
  # It reads the pull request through the API, and runs none of its code.
  workflow_run: # zizmor: ignore[dangerous-triggers]
    workflows: [pushproof, CI]
    types: [completed]
permissions: {}
jobs:
  reports:
    name: Check reports
    # After a review, the event does not say whether the branch is a fork's.
    if: >-
      startsWith(github.event.workflow_run.event, 'pull_request_review') ||
      github.event.workflow_run.head_repository.full_name != github.repository ||
      (github.event.workflow.name != 'pushproof' && github.event.workflow_run.head_branch != github.event.repository.default_branch)
    # Set on the job, so that a run which is skipped cannot displace one that waits.
    concurrency: pushproof-follow-up-${{ github.event.workflow_run.head_sha }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: read # to tell the jobs of two workflows apart
      checks: read # to hold "tests pass" against the checks
      contents: read # commits and push history
      pull-requests: write # the summary comment
      issues: read # the criteria of the issues that it closes
      statuses: write # the gate
    steps:
      - uses: OWNER/pushproof@REF
