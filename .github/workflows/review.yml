# Checks pull requests. It runs main's code only: a pull request's files are read as data, and are
# never checked out or run.
name: Review

on: # zizmor: ignore[dangerous-triggers] The only input taken from the pull request is a commit id.
  workflow_run:
    workflows: [Pull request]
    types: [completed]
  # Catches first-time contributors, whose doorbell waits for the GM's approval.
  schedule:
    - cron: "7 */6 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: review-${{ github.event.workflow_run.head_sha }}

jobs:
  review:
    name: Review
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment: campaign
    permissions:
      contents: read
      pull-requests: write # for the comment
      statuses: write # for the tick or cross
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: main
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.12"
      - run: python -m pip install --quiet -r requirements.txt
      - run: loremaster review --post --head "$HEAD_SHA"
        env:
          HEAD_SHA: ${{ github.event.workflow_run.head_sha }}
          LOREMASTER_KEY: ${{ secrets.LOREMASTER_KEY }}
          LOREMASTER_FORGE_TOKEN: ${{ github.token }}
