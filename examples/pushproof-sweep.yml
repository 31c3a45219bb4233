# For posts that start no run: Copilot's, which wait for approval, and those made with a workflow's token.
name: pushproof sweep
on:
  schedule:
    - cron: "17,47 * * * *"
permissions: {}
concurrency:
  group: pushproof-sweep
jobs:
  reports:
    name: Check reports
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      checks: read # to hold "tests pass" against the checks
      contents: read # commits and push history
      pull-requests: write # the summary comment
      statuses: write # the gate
    steps:
      - uses: OWNER/pushproof@REF
