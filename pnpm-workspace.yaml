packages:
  - packages/*
  - apps/*
  - tools/*

# Any script installs first, so a fresh clone needs one command.
verifyDepsBeforeRun: install
# Scripts set variables the same way on every system.
shellEmulator: true
# These ship prebuilt binaries in their npm packages; their install scripts only check for them.
# TensorFlow's would download a large library, which `pnpm setup:tensorflow` does on request.
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@swc/core"
  - "@tensorflow/tfjs-node-gpu"
  - core-js
  - esbuild
  - koffi
  - msgpackr-extract
  - unrs-resolver
# compute loads an engine by name without depending on it, as it would in a user's project.
publicHoistPattern:
  - "@sparsetune/engine-*"
