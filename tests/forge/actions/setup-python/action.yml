name: Stand-in for actions/setup-python
description: Puts on PATH the environment that the test made for this job.
inputs:
  python-version: {description: Ignored. It is the test's own Python.}
runs:
  using: composite
  steps:
    - name: Set PATH
      shell: bash
      run: |
        [ -x "$STAND_IN_FOLDER/pythons/$GITHUB_JOB/bin/python" ]
        echo "$STAND_IN_FOLDER/pythons/$GITHUB_JOB/bin" >> "$GITHUB_PATH"
