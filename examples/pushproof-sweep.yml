# Judges what starts no run, such as Copilot's posts.
name: pushproof sweep
on:
  schedule:
    - cron: "17 * * * *"
permissions: {}
concurrency: pushproof-sweep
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
