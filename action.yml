name: Sayso
description: Show how a pull request changes what VoiceOver says, and fail on new accessibility errors.
inputs:
  path:
    description: The folder of the app.
    default: .
  base:
    description: The git ref to compare with. With none, the whole app is audited.
    default: ${{ github.event.pull_request.base.sha }}
  fail-on:
    description: The least severity that fails the job (error, warning, review or never).
    default: error
runs:
  using: composite
  steps:
    - name: Build Sayso
      shell: bash
      run: |
        command -v sayso >/dev/null && exit
        "$GITHUB_ACTION_PATH/scripts/install" "$RUNNER_TEMP/sayso"
        echo "$RUNNER_TEMP/sayso/bin" >>"$GITHUB_PATH"
    - name: Run Sayso
      shell: bash
      env:
        APP: ${{ inputs.path }}
        BASE: ${{ inputs.base }}
        FAIL_ON: ${{ inputs.fail-on }}
      run: |
        command=(sayso audit)
        if [ -n "$BASE" ]; then
          git rev-parse --verify --quiet --end-of-options "$BASE^{commit}" >/dev/null || git fetch --depth 1 --end-of-options origin "$BASE"
          command=(sayso diff --base "$BASE")
        fi
        "${command[@]}" --format markdown --fail-on never -- "$APP" >>"$GITHUB_STEP_SUMMARY"
        "${command[@]}" --format github --fail-on "$FAIL_ON" -- "$APP"
