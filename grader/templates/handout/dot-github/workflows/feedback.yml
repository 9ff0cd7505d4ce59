# Grades each push and shows the report on the run's page. This is feedback: the official grade is computed elsewhere.
name: Feedback

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: feedback-${{ github.ref }}
  cancel-in-progress: true

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: "%node%"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "%java%"
      - uses: actions/setup-python@v6
        with:
          python-version: "%python%"
      - name: Install the course's packages
        shell: bash
        env:
          REQUIREMENTS: "%requirements%"
        run: xargs --no-run-if-empty python -m pip install <<<"$REQUIREMENTS"
      # The lockfile pins the grader's packages. This lets you add your own without updating it.
      - run: npx -y pnpm@12.31.0 install --no-frozen-lockfile
      - run: npx -y pnpm@12.31.0 grade
