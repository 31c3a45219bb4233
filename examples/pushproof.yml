name: pushproof
on:
  pull_request:
    types: [opened, edited, synchronize, reopened, ready_for_review, converted_to_draft, closed]
  issue_comment:
  pull_request_review:
  pull_request_review_comment:
  merge_group:
  push:
    branches: [main]
permissions: {}
concurrency:
  group: pushproof-${{ github.event.pull_request.number || github.event.issue.number || github.sha }}
jobs:
  reports:
    name: Check reports
    if: github.event_name != 'issue_comment' || github.event.issue.pull_request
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
