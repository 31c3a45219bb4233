# Also judges a fork's pull request that has merge conflicts, where the repository allows pull_request_target.
# It can be started by hand.
name: pushproof for forks
on:
  # It checks nothing out, and runs none of the pull request's code.
  pull_request_target: # zizmor: ignore[dangerous-triggers]
    types: [opened, edited, synchronize, reopened, ready_for_review, converted_to_draft, closed]
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request
        required: true
permissions: {}
concurrency:
  group: pushproof-target-${{ github.event.pull_request.number || inputs.pull-request }}
jobs:
  reports:
    name: Check reports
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
        with:
          pull-request: ${{ inputs.pull-request }}
