name: Stand-in for actions/upload-pages-artifact
description: Copies the site aside.
inputs:
  path: {description: The site's folder., default: _site/}
runs:
  using: composite
  steps:
    - name: Copy
      shell: bash
      env:
        SITE: ${{ inputs.path }}
      run: cp -RL "$SITE" "$STAND_IN_FOLDER/artifact"
