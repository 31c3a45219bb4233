name: pushproof
description: Checks coding agents' reports on a pull request against the git remote, and blocks the merge when they disagree.
branding:
  icon: git-commit
  color: green
inputs:
  github-token:
    description: Reads the repository, sets the commit status and writes the summary comment.
    default: ${{ github.token }}
  config-token:
    description: Reads a config that `extends` names in another private repository.
  config-path:
    description: The config file, which is read from the default branch.
    default: .github/pushproof.yml
  pull-request:
    description: The number of the pull request to judge, for events that name none.
  comment:
    description: When to create the summary comment (always, on-failure or never).
    default: always
  fail-job:
    description: Whether a rejection fails the job as well as the commit status.
    default: "false"
outputs:
  verdict:
    description: verified, rejected, none or error.
  result-file:
    description: The path of a file that holds the result as JSON.
runs:
  using: node24
  main: dist/action.cjs
