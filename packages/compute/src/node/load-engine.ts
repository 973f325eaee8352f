import { createRequire } from "node:module";
import type { Loader } from "../choose";

/** Each engine is an optional package that exports `NAMEEngine`. */
export const loadEngine: Loader = (name, precision) => {
  const require = createRequire(import.meta.url);
  const packageName = `@sparsetune/engine-${name}`;
  let path: string;
  try {
    path = require.resolve(packageName);
  } catch (cause) {
    throw new Error(`The ${name} engine is not installed. Install the package ${packageName}`, { cause });
  }
  return require(path)[`${name}Engine`](precision);
};
