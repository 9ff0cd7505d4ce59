packages:
  - packages/*
  - grader

# Makes `pnpm grade` the whole set-up.
verifyDepsBeforeRun: install

# These ship ready-made binaries, so their install scripts have nothing to do.
allowBuilds:
  esbuild: false
  "@ast-grep/lang-java": false
  "@ast-grep/lang-python": false
