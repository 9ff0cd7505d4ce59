# Grades one student's repository with the fixtures and the grader of this one. It must run here, not in the student's
# repository: whoever can edit a workflow can read all that it fetches.
name: Grade a student
run-name: Grade ${{ inputs.repository }}

on:
  workflow_dispatch:
    inputs:
      repository:
        description: The student's repository, as owner/name
        required: true
      ref:
        description: A branch, tag or commit, if not the default branch
      labs:
        description: Labs or assignments, with spaces between them, if not all

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - uses: actions/checkout@v6
        with:
          repository: ${{ inputs.repository }}
          ref: ${{ inputs.ref }}
          token: ${{ secrets.STUDENTS_TOKEN }}
          path: student
          persist-credentials: false
      - name: Grade
        env:
          LABGRADE_CLASS_SEED: ${{ secrets.LABGRADE_CLASS_SEED }}
          STUDENT: ${{ inputs.repository }}
          LABS: ${{ inputs.labs }}
        run: |
          : "${LABGRADE_CLASS_SEED:?Add a repository secret of this name, with any long random text.}"
          digest=$(printf '%s\n' "$LABGRADE_CLASS_SEED" "${STUDENT,,}" | sha256sum)
          read -ra names <<<"$LABS"
          # Lost points give the status 1, and do not fail the job.
          node grader/dist/cli.js "${names[@]}" --submission student --seed "$((16#${digest:0:7}))" \
            --report json=reports/report.json --report html=reports/report.html || (($? == 1))
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: report
          path: reports
