# Only a doorbell. A pull request from a fork runs its own copy of this file, with no secrets, so
# nothing here can be trusted. When it finishes, review.yml runs from main and does the checking.
name: Pull request

on:
  pull_request:
    branches: [main]

permissions: {}

jobs:
  ring:
    name: Ask for a review
    runs-on: ubuntu-latest
    timeout-minutes: 2
    steps:
      - run: echo "Loremaster's verdict will appear as a comment and a status."
