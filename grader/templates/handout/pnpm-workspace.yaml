packages:
  - packages/*
  - grader

# Makes `pnpm grade` the whole set-up.
verifyDepsBeforeRun: install

# Lost points give an exit status, which pnpm would otherwise report as an error of its own.
reporter: silent

# These ship ready-made binaries, so their install scripts have nothing to do.
allowBuilds:
  esbuild: false
  "@ast-grep/lang-c": false
  "@ast-grep/lang-cpp": false
  "@ast-grep/lang-java": false
  "@ast-grep/lang-python": false
