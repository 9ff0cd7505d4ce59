name: Set up the grader
description: Installs the toolchains, the sandbox and the grader's packages.

runs:
  using: composite
  steps:
    - name: Refuse a public repository
      if: ${{ !github.event.repository.private }}
      shell: bash
      run: |
        echo "::error::Anyone can read this repository's hidden checks, logs and grades. Make it private."
        exit 1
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
    - shell: bash
      run: |
        bash grader/scripts/machine/allow-bubblewrap.sh
        bash grader/scripts/machine/install-grader.sh
