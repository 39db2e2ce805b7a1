packages:
  - packages/*
onlyBuiltDependencies:
  - esbuild
loglevel: info
