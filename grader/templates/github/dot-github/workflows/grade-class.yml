# Grades a class on several machines, and merges their results into the artifact "grades".
name: Grade a class
run-name: Grade ${{ inputs.labs }}

on:
  workflow_dispatch:
    inputs:
      submissions:
        description: The class's zip or folder, as a path in this repository
        required: true
      labs:
        description: Labs or assignments, with spaces between them
        required: true
      options:
        description: Options for merge, such as --roster gradebook.csv --manual full

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        # For more machines, count further.
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - name: Grade
        env:
          LABGRADE_CLASS_SEED: ${{ secrets.LABGRADE_CLASS_SEED }}
          SUBMISSIONS: ${{ inputs.submissions }}
          LABS: ${{ inputs.labs }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: |
          : "${LABGRADE_CLASS_SEED:?Add a repository secret of this name, with any long random text.}"
          read -ra names <<<"$LABS"
          # The status 1 means that someone needs a look, which merge will say too.
          node grader/dist/cli.js class "$SUBMISSIONS" "${names[@]}" --shard "$SHARD" --out shard || (($? == 1))
      # A fault with one student fails the step above, and must not cost the others their grades.
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard
          include-hidden-files: true
          overwrite: true

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      - name: Merge
        env:
          OPTIONS: ${{ inputs.options }}
        # xargs splits the options into words, and respects quotes.
        run: xargs node grader/dist/cli.js merge shards --out grades <<<"$OPTIONS"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: grades
          path: grades
          include-hidden-files: true
          overwrite: true
