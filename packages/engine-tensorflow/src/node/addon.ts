import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A tensor that the addon holds until it is deleted. */
export type Handle = number;

export interface Attribute {
  readonly name: string;
  readonly type: number;
  readonly value: number | boolean;
}

/** The native part of tfjs-node-gpu: TensorFlow's eager C API. */
export interface Addon {
  readonly TF_Version: string;
  isUsingGpuDevice(): boolean;
  getNumOfTensors(): number;
  /** The tensor may share the array's memory. */
  createTensor(shape: readonly number[], type: number, values: Float32Array | Int32Array): Handle;
  deleteTensor(tensor: Handle): void;
  tensorDataSync(tensor: Handle): Float32Array;
  executeOp(
    name: string,
    attributes: readonly Attribute[],
    inputs: readonly Handle[],
    outputs: number,
  ): { id: Handle }[];
}

const PACKAGE = "@tensorflow/tfjs-node-gpu";
const SET_UP = "npx sparsetune-setup-tensorflow (in a clone: pnpm setup:tensorflow)";
const require = createRequire(import.meta.url);

export function packageFolder(): string {
  try {
    return dirname(require.resolve(`${PACKAGE}/package.json`));
  } catch (cause) {
    throw new Error(`The tensorflow engine needs ${PACKAGE}. Install it with --ignore-scripts, then run ${SET_UP}`, {
      cause,
    });
  }
}

export const addonPath = (): string => join(packageFolder(), "lib", "napi-v8", "tfjs_binding.node");

/**
 * The package's JavaScript layer is left unloaded. It refuses float64, which the addon beneath it handles well.
 */
export function loadAddon(): Addon {
  if (!existsSync(addonPath()))
    throw new Error(`The tensorflow engine needs TensorFlow's native library. Run ${SET_UP}`);
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
  try {
    return require(addonPath());
  } catch (cause) {
    const [reason] = (cause as Error).message.split("\n");
    throw new Error(`The tensorflow engine cannot load TensorFlow (${reason}). Run ${SET_UP} again`, { cause });
  }
}
