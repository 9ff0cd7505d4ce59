packages:
  - packages/*
  - fixtures
  - grader

# Makes `pnpm grade` the whole set-up in a fresh clone.
verifyDepsBeforeRun: install

# These ship ready-made binaries, so their install scripts have nothing to do.
allowBuilds:
  esbuild: false
  "@ast-grep/lang-c": false
  "@ast-grep/lang-cpp": false
  "@ast-grep/lang-java": false
  "@ast-grep/lang-python": false

# The next majors of execa and fast-check need Node 22.
catalog:
  esbuild: ^0.28.2
  execa: ^9.6.0
  fast-check: ^4.11.1

# knip asks for the next version, which needs Node 22.
overrides:
  strip-json-comments: 5.0.3
