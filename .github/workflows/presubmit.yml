name: presubmit

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: presubmit-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  presubmit:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the report compares with the base
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: hashicorp/setup-terraform@v3
        with:
          terraform_version: 1.11.4
          terraform_wrapper: false

      - name: Presubmit
        env:
          # The first push of a branch has nothing before it.
          BASE: ${{ github.event.pull_request.base.sha || (github.event.created && 'HEAD') || github.event.before }}
        run: make presubmit BASE="$BASE"

      - name: Check that generated files and cassettes are committed
        run: |
          if [ -n "$(git status --porcelain)" ]; then
            git status --short
            echo "::error::Run make presubmit, review what it changes, and commit that."
            exit 1
          fi

      - name: Show the report
        if: ${{ !cancelled() && hashFiles('.cache/presubmit/report.md') != '' }}
        run: cat .cache/presubmit/report.md >> "$GITHUB_STEP_SUMMARY"

      - name: Keep the report and the logs
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: presubmit
          path: .cache/presubmit
          include-hidden-files: true
          if-no-files-found: ignore
