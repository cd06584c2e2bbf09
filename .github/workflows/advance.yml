# Resolves the turn if it is due, then publishes the site. Every run works from the newest main
# and is safe to repeat, because GitHub drops waiting runs when several queue up.
name: Advance

on:
  push:
    branches: [main]
  # For reminders and deadlines.
  schedule:
    - cron: "23 */3 * * *"
  workflow_dispatch:
    inputs:
      turn:
        description: To resolve the open turn now, type its number. Leave empty to only refresh.
        required: false
        default: ""

permissions: {}

# A manual run queues apart, so that a merge cannot displace it.
concurrency:
  group: advance-${{ github.event_name == 'workflow_dispatch' }}

jobs:
  advance:
    name: Advance the campaign
    runs-on: ubuntu-latest
    timeout-minutes: 20
    environment: campaign
    permissions:
      contents: write # to push the turn, its tag and the reports
      pull-requests: read # to wait for punctual orders at a deadline
    outputs:
      changed: ${{ steps.advance.outputs.changed }}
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
      - id: advance
        run: |
          before=$(git rev-parse HEAD)
          loremaster advance --now "$TURN"
          [ "$before" = "$(git rev-parse HEAD)" ] || echo changed=true >> "$GITHUB_OUTPUT"
        env:
          TURN: ${{ github.event.inputs.turn }}
          LOREMASTER_KEY: ${{ secrets.LOREMASTER_KEY }}
          LOREMASTER_FORGE_TOKEN: ${{ github.token }}
          LOREMASTER_DISCORD_WEBHOOK: ${{ secrets.LOREMASTER_DISCORD_WEBHOOK }}
          LOREMASTER_REPORTS_TOKEN: ${{ secrets.LOREMASTER_REPORTS_TOKEN }}

  # In another environment, so it cannot be given the key.
  site:
    name: Publish the site
    needs: advance
    if: >-
      !cancelled() && vars.LOREMASTER_PAGES != 'no' &&
      (github.event_name != 'schedule' || needs.advance.outputs.changed == 'true')
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    permissions:
      contents: read
      pages: write # to deploy
      id-token: write # to prove to Pages where the deployment comes from
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: main
          fetch-depth: 0 # for the sealed reports that the desk opens
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.12"
      - run: python -m pip install --quiet -r requirements.txt
      - run: loremaster site build
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
