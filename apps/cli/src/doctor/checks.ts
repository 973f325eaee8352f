import { availableParallelism } from "node:os";
import { cpuEngine, type Engine, type EngineName, evaluate, toEngine } from "@sparsetune/compute";
import { blasInUse } from "@sparsetune/linalg";
import { countOf } from "../terminal/text";

export interface Finding {
  readonly found: string;
  /** How to get something faster, if there is a way. */
  readonly advice?: string;
}

/** One row of `doctor` for each. A check that throws is shown as broken. */
export const CHECKS: Readonly<Record<string, () => Finding | Promise<Finding>>> = {
  node: () => ({ found: `${process.version} on ${process.platform} ${process.arch}` }),
  kernels: checkKernels,
  threads: () => ({ found: `${countOf(availableParallelism(), "core")}, for many signals and large products` }),
  "cpu engine": () => checkEngine(cpuEngine()),
  "cuda engine": () => checkOptional("cuda"),
  "tensorflow engine": () => checkOptional("tensorflow"),
};

function checkKernels(): Finding {
  const { name, description } = blasInUse();
  if (name !== "webassembly") return { found: `${name}: ${description}` };
  const remedy =
    process.env.SPARSETUNE_BLAS === "off"
      ? "unset SPARSETUNE_BLAS"
      : "install OpenBLAS (Debian or Ubuntu: apt install libopenblas0) and the optional dependency koffi";
  return { found: description, advice: `For several times the speed on large problems, ${remedy}` };
}

/** Being absent is no fault. Its error says what to install. */
function checkOptional(name: EngineName): Finding {
  let engine: Engine;
  try {
    engine = toEngine(name);
  } catch (error) {
    return { found: "not available", advice: (error as Error).message };
  }
  return checkEngine(engine);
}

function checkEngine(engine: Engine): Finding {
  const { product } = evaluate(engine, { a: [[1, 2]], b: [[3], [4]] }, (ops, { a, b }) => ({
    product: ops.matmul(a, b),
  }));
  if (product.data[0] !== 11) throw new Error(`a test product came out as ${product.data[0]}, and not 11`);
  return { found: `works, on ${engine.device}` };
}
