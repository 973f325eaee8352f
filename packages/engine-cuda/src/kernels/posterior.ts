// The kernels around the posterior's batched factorisation. A block takes one problem. The n × n matrices are in
// float64 and column-major: `factors` holds AᵀA + diag ridge, then its Cholesky factor L, and `inverses` W = L⁻¹.
import { count, type Launch, launch, type Parameter, type Real, reads, THREADS, writes } from "./launch";

/** The addresses of the scratch for `problems` problems of order n. */
export interface Batch {
  readonly n: number;
  readonly problems: number;
  readonly factors: number;
  readonly inverses: number;
  /** The address of each factor, then of each inverse. */
  readonly pointers: number;
  readonly statuses: number;
  /** Two vectors of length n for each problem. */
  readonly vectors: number;
}

/** The addresses of a pair of values with a row of length n for each problem. */
export type Pair = readonly [number, number];

const each = (index: string, limit: string): string =>
  `for (long long ${index} = threadIdx.x; ${index} < ${limit}; ${index} += ${THREADS})`;

function forEachProblem({ n, problems }: Batch, parameters: readonly Parameter[], lines: readonly string[]): Launch {
  const start = "const long long problem = blockIdx.x, row = problem * n, matrix = row * n;";
  return launch([problems, 1], [count("n", n), ...parameters], [start, ...lines]);
}

export function startKernel(batch: Batch, gram: number, ridge: number, real: Real): Launch {
  const parameters = [
    reads("double", "gram", gram),
    reads(real, "ridge", ridge),
    writes("double", "factors", batch.factors),
    writes("double", "inverses", batch.inverses),
    writes("double *", "pointers", batch.pointers),
  ];
  return forEachProblem(batch, parameters, [
    `${each("at", "n * n")} {`,
    "  const bool isDiagonal = at % (n + 1) == 0;",
    "  factors[matrix + at] = gram[at] + (isDiagonal ? ridge[row + at / n] : 0);",
    "  inverses[matrix + at] = isDiagonal;",
    "}",
    "if (threadIdx.x == 0) pointers[problem] = factors + matrix;",
    "if (threadIdx.x == 0) pointers[gridDim.x + problem] = inverses + matrix;",
  ]);
}

/** The mean Wᵀ W Aᵀ y, and the variances, which are the squared lengths of W's columns. */
export function momentsKernel(batch: Batch, a: number, m: number, y: number, out: Pair, real: Real): Launch {
  const parameters = [
    reads("double", "a", a),
    count("m", m),
    reads(real, "y", y),
    reads("double", "inverses", batch.inverses),
    // Not restricted: other threads write what this one reads.
    ["double *vectors", { address: batch.vectors }] as const,
  ];
  return finish(batch, out, real, parameters, {
    before: [
      "double *projected = vectors + 2 * row, *whitened = projected + n;",
      `${each("j", "n")} {`,
      "  double sum = 0;",
      "  for (long long i = 0; i < m; i++) sum += a[i * n + j] * y[problem * m + i];",
      "  projected[j] = sum;",
      "}",
      "__syncthreads();",
      `${each("i", "n")} {`,
      "  double sum = 0;",
      "  for (long long j = 0; j <= i; j++) sum += inverses[matrix + j * n + i] * projected[j];",
      "  whitened[i] = sum;",
      "}",
      "__syncthreads();",
    ],
    sums: `for (long long i = j; i < n; i++) {
  const double w = inverses[matrix + j * n + i];
  upper += w * whitened[i];
  lower += w * w;
}`,
  });
}

/** Z times one operand and (Z ∘ Z) times the other, once Z = WᵀW has replaced the factors. */
export function adjointKernel(batch: Batch, [mean, variance]: Pair, out: Pair, real: Real): Launch {
  const parameters = [
    reads("double", "covariances", batch.factors),
    reads(real, "mean", mean),
    reads(real, "variance", variance),
  ];
  return finish(batch, out, real, parameters, {
    before: [],
    sums: `for (long long i = 0; i < n; i++) {
  const double z = covariances[matrix + i * n + j];
  upper += z * mean[row + i];
  lower += z * z * variance[row + i];
}`,
  });
}

/** Stores `upper` and `lower` for each column j, or NaN if the factorisation failed. */
function finish(
  batch: Batch,
  out: Pair,
  real: Real,
  parameters: readonly Parameter[],
  { before, sums }: { readonly before: readonly string[]; readonly sums: string },
): Launch {
  const results = [
    reads("int", "statuses", batch.statuses),
    writes(real, "uppers", out[0]),
    writes(real, "lowers", out[1]),
  ];
  return forEachProblem(
    batch,
    [...parameters, ...results],
    [
      ...before,
      `${each("j", "n")} {`,
      "double upper = statuses[problem] == 0 ? 0 : __longlong_as_double(0x7ff8000000000000LL), lower = upper;",
      sums,
      "uppers[row + j] = upper;",
      "lowers[row + j] = lower;",
      "}",
    ],
  );
}
