name: Stand-in for actions/deploy-pages
description: Moves the uploaded site to where the test looks, with what the job could see.
runs:
  using: composite
  steps:
    - name: Move
      shell: bash
      run: |
        mkdir "$STAND_IN_FOLDER/deployed"
        mv "$STAND_IN_FOLDER/artifact" "$STAND_IN_FOLDER/deployed/site"
        env > "$STAND_IN_FOLDER/deployed/variables"
