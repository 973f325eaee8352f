import { createRequire } from "node:module";
import type { SystemBlas } from "../backend/system";

type Koffi = typeof import("koffi");
type Bound = ReturnType<SystemBlas["bind"]>;

const LIBRARIES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/System/Library/Frameworks/Accelerate.framework/Accelerate",
  win32: "libopenblas.dll",
};

/** Below this many multiplications, waking OpenBLAS's threads costs more than they save. */
const THREADING_THRESHOLD = 4e6;

/** The x86 targets for which OpenBLAS has kernels for small matrices. */
const SMALL_KERNELS = /SkylakeX|Cooperlake|SapphireRapids/i;

export function findSystemBlas(): SystemBlas | string {
  const setting = process.env.SPARSETUNE_BLAS;
  if (setting === "off") return "SPARSETUNE_BLAS is off";
  if (setting && setting !== "on")
    throw new RangeError(`SPARSETUNE_BLAS must be "on" or "off", but it is "${setting}"`);

  let koffi: Koffi;
  try {
    koffi = createRequire(import.meta.url)("koffi");
  } catch {
    return "the optional dependency koffi is not installed";
  }
  const path = LIBRARIES[process.platform] ?? "libopenblas.so.0";
  let library: ReturnType<Koffi["load"]>;
  try {
    library = koffi.load(path);
  } catch {
    return `${path} was not found (on Debian or Ubuntu, install libopenblas0)`;
  }

  const functions = new Map<string, Bound>();
  const bind = (prototype: string): Bound =>
    functions.get(prototype) ?? (functions.set(prototype, library.func(prototype)).get(prototype) as Bound);
  const addressOf = (buffer: ArrayBuffer): number => Number(koffi.address(buffer));
  if (process.platform === "darwin") {
    return {
      name: "accelerate",
      description: path,
      prefersSmallProducts: false,
      bind,
      addressOf,
      threaded: (_, call) => call(),
    };
  }
  const description = bind("const char *openblas_get_config()")() as string;
  const threads = threadsOf(bind);
  const prefersSmallProducts = threads === 1 && SMALL_KERNELS.test(description);
  return { name: "openblas", description, prefersSmallProducts, bind, addressOf, threaded: threading(bind, threads) };
}

function threadsOf(bind: SystemBlas["bind"]): number {
  const cores = bind("int openblas_get_num_procs()")() as number;
  const requested = Number(process.env.OPENBLAS_NUM_THREADS ?? process.env.OMP_NUM_THREADS);
  // Importing it would add to every program's start.
  const { isMainThread } = process.getBuiltinModule("node:worker_threads");
  return isMainThread ? Math.min(cores, requested || cores) : 1;
}

/**
 * OpenBLAS has one thread count for the whole process. It rests at one, which suits small calls and worker
 * threads that already fill the cores, and is raised only for a large call on the main thread.
 */
function threading(bind: SystemBlas["bind"], threads: number): SystemBlas["threaded"] {
  const setThreads = bind("void openblas_set_num_threads(int)");
  setThreads(1);
  return (multiplications, call) => {
    if (threads <= 1 || multiplications < THREADING_THRESHOLD) return call();
    setThreads(threads);
    try {
      return call();
    } finally {
      setThreads(1);
    }
  };
}
