// Compiles the engine's kernel source, unchanged, for the host. Each thread of a block is a coroutine, and they take
// turns at every barrier and shuffle, so a missing barrier or a wrong index gives a wrong result.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PRELUDE = `
#include <ucontext.h>
#define __global__
#define __launch_bounds__(threads)
#define MATH(F) static double F(double x) { return __builtin_##F(x); } static float F(float x) { return __builtin_##F##f(x); }
MATH(sqrt) MATH(exp) MATH(log) MATH(tanh)
static double __longlong_as_double(long long bits) { double x; __builtin_memcpy(&x, &bits, 8); return x; }
static struct { unsigned x, y; } threadIdx, blockIdx, gridDim;
static ucontext_t scheduler, threads[1024];
static char stacks[1024][32768];
static bool finished[1024];
static double lanes[1024];
static void (*body)(void **);
static void **parameters;
static void __syncthreads() { swapcontext(&threads[threadIdx.x], &scheduler); }
template <class T> static T __shfl_xor_sync(unsigned, T value, int mask) {
  lanes[threadIdx.x] = value;
  __syncthreads();
  value = lanes[threadIdx.x ^ mask];
  __syncthreads();
  return value;
}
struct Argument { void *at; template <class T> operator T() { static_assert(sizeof(T) == 8); return *(T *)at; } };
static void thread() { body(parameters); finished[threadIdx.x] = true; }
static void runBlock(unsigned size) {
  for (unsigned t = 0; t < size; t++) {
    getcontext(&threads[t]);
    threads[t].uc_stack = {stacks[t], 0, sizeof stacks[t]};
    threads[t].uc_link = &scheduler;
    makecontext(&threads[t], thread, 0);
    finished[t] = false;
  }
  for (bool any = true; any;) {
    any = false;
    for (threadIdx.x = size; threadIdx.x--;) if (!finished[threadIdx.x]) any = true, swapcontext(&scheduler, &threads[threadIdx.x]);
  }
}
static void runGrid(void (*kernel)(void **), bool waits, unsigned x, unsigned y, unsigned size, void **values) {
  body = kernel, parameters = values, gridDim = {x, y};
  for (blockIdx.y = y; blockIdx.y--;) for (blockIdx.x = x; blockIdx.x--;) {
    if (waits) runBlock(size);
    else for (threadIdx.x = size; threadIdx.x--;) kernel(values);
  }
}
`;

/** Each kernel by name, with the number of its parameters and a function that runs a grid of it. */
export function compileForHost(load, source) {
  const kernels = source
    .split('extern "C"')
    .slice(1)
    .map((text) => {
      const [, name, list] = text.match(/ (k\d+)\((.*?)\) \{/);
      return { name, count: list.split(",").length, waits: /__syncthreads|__shfl/.test(text) };
    });
  const entries = kernels.map(({ name, count, waits }) => {
    const call = `${name}(${Array.from({ length: count }, (_, i) => `Argument{p[${i}]}`)})`;
    return `extern "C" void run_${name}(unsigned x, unsigned y, unsigned size, void **values) {
      runGrid([](void **p) { ${call}; }, ${waits}, x, y, size, values);
    }`;
  });

  const folder = mkdtempSync(join(tmpdir(), "sparsetune-kernels-"));
  const path = join(folder, "kernels.so");
  const flags = ["-std=c++17", "-shared", "-fPIC", "-Wl,-Bsymbolic", "-x", "c++", "-", "-o", path];
  execFileSync("c++", flags, { input: [PRELUDE, source, ...entries].join("\n") });
  const library = load(path);
  rmSync(folder, { recursive: true });
  const bind = (name) => library.func(`void run_${name}(uint, uint, uint, void *)`);
  return new Map(kernels.map(({ name, count }) => [name, { count, run: bind(name) }]));
}
