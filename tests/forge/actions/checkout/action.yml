name: Stand-in for actions/checkout
description: Fetches from Gitea the refs that the real action would, and keeps no credentials.
inputs:
  ref: {description: A branch., required: true}
  fetch-depth: {description: 0 for every branch and tag., default: "1"}
  persist-credentials: {description: Must be false., default: "true"}
runs:
  using: composite
  steps:
    - name: Fetch
      shell: bash
      env:
        REF: ${{ inputs.ref }}
        DEPTH: ${{ inputs.fetch-depth }}
        PERSIST: ${{ inputs.persist-credentials }}
      run: |
        [ "$PERSIST" = false ]
        git init --quiet --initial-branch=master .
        git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        if [ "$DEPTH" = 0 ]; then
          git fetch --quiet origin '+refs/heads/*:refs/remotes/origin/*' '+refs/tags/*:refs/tags/*'
        else
          git fetch --quiet --no-tags --depth="$DEPTH" origin "+refs/heads/$REF:refs/remotes/origin/$REF"
        fi
        git checkout --quiet --force -B "$REF" "refs/remotes/origin/$REF"
