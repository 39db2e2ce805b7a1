packages:
  - packages/*
  - e2e
onlyBuiltDependencies:
  - esbuild
loglevel: info
peerDependencyRules:
  allowedVersions:
    # The runtime's tests bundle each old React DOM with its own React.
    react-dom>react: "19"
