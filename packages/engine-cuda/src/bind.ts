import koffi from "koffi";
import { FUNCTIONS, type Library, STATUS_NAMERS } from "./api";

/** A library's functions. Each throws unless it succeeded. */
export type Calls<Name extends Library> = Record<keyof (typeof FUNCTIONS)[Name], (...values: unknown[]) => void>;

type Loaded = ReturnType<typeof koffi.load>;

const TYPES: Readonly<Record<string, string>> = { pointer: "void *", string: "const char *", strings: "const char **" };

/** RTLD_NOW and RTLD_NODELETE. koffi closes its libraries as Node exits, while CUDA's threads may still be in them. */
const KEEP_LOADED = 0x1002;

/** Loads the files in order, for good, and binds the last. */
export function bind<Name extends Library>(name: Name, paths: readonly string[]): Calls<Name> {
  const dlopen = koffi.load("libdl.so.2").func("dlopen", "void *", ["const char *", "int"]);
  const libraries = paths.map((path) => {
    try {
      const loaded = koffi.load(path);
      dlopen(path, KEEP_LOADED);
      return loaded;
    } catch (cause) {
      throw new Error(`${path}: ${(cause as Error).message}`, { cause });
    }
  });
  const library = libraries[libraries.length - 1];
  const nameOf = statusNamer(name, library);
  const calls = Object.entries<string>(FUNCTIONS[name]).map(([symbol, kinds]) => {
    const call = library.func(
      symbol,
      "int",
      kinds.split(" ").map((kind) => TYPES[kind] ?? kind),
    );
    const checked = (...values: unknown[]): void => {
      const status = call(...values);
      if (status !== 0) throw new Error(`${symbol} failed with ${nameOf(status)}`);
    };
    return [symbol, checked];
  });
  return Object.fromEntries(calls);
}

function statusNamer(name: Library, library: Loaded): (status: number) => string {
  if (name === "cusolver") return (status) => `status ${status}`;
  if (name !== "cuda") return library.func(STATUS_NAMERS[name], "const char *", ["int"]);
  const getName = library.func("cuGetErrorName", "int", ["int", koffi.out(koffi.pointer("const char *"))]);
  return (status) => {
    const text = [null];
    return getName(status, text) === 0 ? `${text[0]}` : `status ${status}`;
  };
}

/** The handle, address or size that a call writes. */
export function wide(call: (out: BigUint64Array) => void): bigint {
  const out = new BigUint64Array(1);
  call(out);
  return out[0];
}

/** The int that a call writes. */
export function narrow(call: (out: Int32Array) => void): number {
  const out = new Int32Array(1);
  call(out);
  return out[0];
}

/** The C string that a call writes. */
export function text(bytes: number, call: (out: Uint8Array) => void): string {
  const out = new Uint8Array(bytes);
  call(out);
  return new TextDecoder().decode(out.subarray(0, out.indexOf(0)));
}
