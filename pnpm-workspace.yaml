packages:
  - packages/*
  - apps/*
  - tools/*

# Any script installs first, so a fresh clone needs one command.
verifyDepsBeforeRun: install
# Scripts set variables the same way on every system.
shellEmulator: true
# These ship prebuilt binaries in their npm packages; their install scripts only check for them.
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@swc/core"
  - esbuild
  - koffi
  - msgpackr-extract
  - unrs-resolver
