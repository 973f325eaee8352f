import { multiplyVector, type Random, randomStream, toMatrix, transpose } from "@sparsetune/linalg";
import { type Arithmetic, BINARY_NAMES, type LinearMap, reshape, total, UNARY_NAMES, type Values } from "../arithmetic";
import { evaluate } from "../evaluate";
import { type Case, type Contract, demand, demandAgreement, normalGrid, positiveGrid } from "./agreement";
import { type Grid, grid } from "./reference";

const STEPS = ["add", "sub", "mul", "max", "rowSum", "columnSum", "tanh"] as const;
const POSTERIORS = [
  [1, 1],
  [7, 9],
  [30, 5],
  [3, 20],
  [13, 64],
  [120, 141],
];

const pick = <Item>(random: Random, items: readonly Item[]): Item => items[random.integer(items.length)];

/** Mostly short, and now and then around or past a GPU's warp or block. */
const side = (random: Random): number =>
  random.uniform() < 0.8 ? 1 + random.integer(37) : pick(random, [32, 33, 129, 300]);

/** Three positive operands, each of which may broadcast along either side. */
function operands(random: Random): Values<Grid> {
  const [rows, columns] = [side(random), side(random)];
  const [a, b, c] = [0, 1, 2].map(() =>
    positiveGrid(random, pick(random, [1, rows, rows]), pick(random, [1, columns, columns])),
  );
  return { a, b, c };
}

function pairs(random: Random): Case[] {
  return BINARY_NAMES.flatMap((inner) =>
    BINARY_NAMES.map((outer): Case => {
      const isReversed = random.uniform() < 0.5 && !(outer === "div" && (inner === "sub" || inner === "greater"));
      return {
        label: isReversed ? `${outer}(c, ${inner}(a, b))` : `${outer}(${inner}(a, b), c)`,
        inputs: operands(random),
        routine: (ops, { a, b, c }) => ({
          out: isReversed ? ops[outer](c, ops[inner](a, b)) : ops[outer](ops[inner](a, b), c),
        }),
      };
    }),
  );
}

function sums(random: Random): Case {
  return {
    label: "sums",
    inputs: operands(random),
    routine: ({ rowSum, columnSum, mul, div, log, add, broadcast, shape }, { a, b, c }) => ({
      rows: rowSum(a),
      columns: columnSum(a),
      products: rowSum(mul(a, b)),
      logs: rowSum(log(add(c, 1))),
      repeated: rowSum(broadcast(2, shape(b))),
      shares: div(add(a, c), rowSum(add(a, c))),
    }),
  };
}

/** a b ± c and one more operation, with a sum along it, and a result that replaces an operand. */
function chain(random: Random): Case {
  const [middle, outer] = [pick(random, ["add", "sub"] as const), pick(random, ["add", "sub", "mul", "div"] as const)];
  const [first, second, weighting] = [random.integer(2), random.integer(2), random.integer(3)];
  return {
    label: `${middle} and ${outer}, in form ${first} ${second} ${weighting}`,
    inputs: operands(random),
    routine<T>(ops: Arithmetic<T>, { a, b, c }: Values<T>) {
      const { add, mul, sqrt, rowSum } = ops;
      // The offsets keep the differences clear of cancellation.
      const [product, near] = [mul(a, b), add(c, 30)];
      const inner = first ? ops[middle](product, near) : ops[middle](near, product);
      const far = add(b, 300);
      const out = second ? ops[outer](inner, far) : ops[outer](far, inner);
      const sums = rowSum([out, mul(out, out), mul(a, out)][weighting]);
      return { out, sums, a: sqrt(add(mul(a, a), 1)), weighted: rowSum(mul(c, sqrt(c))) };
    },
  };
}

function product(random: Random): Case {
  const [m, n, k] = [side(random), side(random), side(random)];
  const [transposeA, transposeB] = [random.uniform() < 0.5, random.uniform() < 0.5];
  const a = transposeA ? positiveGrid(random, k, m) : positiveGrid(random, m, k);
  const b = transposeB ? positiveGrid(random, n, k) : positiveGrid(random, k, n);
  const label = `${m} × ${k} by ${k} × ${n}, transposed ${transposeA} and ${transposeB}`;
  return {
    label,
    inputs: { a, b },
    routine: (ops, values) => ({
      out: ops.matmul(values.a, values.b, { transposeA, transposeB }),
      byConstant: ops.matmul(values.a, ops.constant(toMatrix(b)), { transposeA, transposeB }),
    }),
  };
}

function rearrangement(random: Random): Case {
  const [rows, columns] = [side(random), side(random)];
  const start = random.integer(columns);
  const matrix = toMatrix(positiveGrid(random, 3, columns));
  const map: LinearMap = {
    ...matrix,
    forward: (x) => multiplyVector(matrix, x),
    adjoint: (y) => multiplyVector(transpose(matrix), y),
  };
  return {
    label: `${rows} × ${columns}`,
    inputs: { a: positiveGrid(random, rows, columns), b: positiveGrid(random, 1, columns) },
    routine(ops, { a, b }) {
      const joined = ops.join([ops.add(a, b), b, a], { rows: 2 * rows + 1, columns });
      return {
        joined,
        part: ops.mul(ops.slice(joined, start, { rows, columns }), a),
        column: ops.slice(a, start, { rows: rows * columns - start, columns: 1 }),
        turned: ops.rowSum(reshape(ops, ops.sqrt(a), rows)),
        mapped: ops.add(ops.apply(map, ops.sqrt(ops.apply(map, ops.mul(a, 2), "forward")), "adjoint"), a),
      };
    },
  };
}

function posterior(random: Random, [m, n]: readonly number[]): Case {
  const matrix = toMatrix(normalGrid(random, m, n));
  const rows = n > 100 ? 2 : 3;
  return {
    label: `${m} × ${n}`,
    inputs: { y: normalGrid(random, rows, m), ridge: positiveGrid(random, rows, n), g: normalGrid(random, rows, n) },
    routine(ops, { y, ridge, g }) {
      const adjoint = ops.posteriorAdjoint(matrix, ridge, { mean: g, variance: ridge });
      const shared = ops.posterior(matrix, y, ops.slice(ridge, 0, { rows: 1, columns: n })).mean;
      return { ...ops.posterior(matrix, y, ridge), shared, solved: adjoint.mean, spread: adjoint.variance };
    },
  };
}

function randomProgram(random: Random, length: number): Case {
  const steps = Array.from({ length }, () => [pick(random, STEPS), random.integer(60), random.integer(60)] as const);
  const picks = [0, 1, 2, 3].map(() => random.integer(length + 3));
  return {
    label: steps.map(([name]) => name).join(" "),
    inputs: operands(random),
    routine<T>(ops: Arithmetic<T>, { a, b, c }: Values<T>) {
      const values = [a, b, c];
      const recent = (index: number): T => values[values.length - 1 - (index % Math.min(5, values.length))];
      // Every few steps the values are brought back near one, so that none overflows.
      for (const [name, i, j] of steps) values.push(ops[values.length % 4 === 0 ? "tanh" : name](recent(i), recent(j)));
      // Added to two so that the tolerance is not relative to a cancellation.
      const [first, second, third, fourth] = picks.map((index) => ops.add(ops.tanh(ops.mul(values[index], 1e-3)), 2));
      return { first, second, a: ops.mul(a, total(ops, third)), b: ops.add(b, total(ops, fourth)) };
    },
  };
}

/** What every operation must compute. More `rounds` draw more random cases. */
export function operationContract(rounds = 1): Contract {
  function drawn(count: number, make: (random: Random) => Case | Case[]): Case[] {
    return Array.from({ length: count * rounds }, (_, index) => make(randomStream(1, "contract", index))).flat();
  }
  return {
    "each pair of binary operations, under any broadcast": (engine) => demandAgreement(engine, drawn(1, pairs), 50),
    "sums, inner products and sums of logarithms": (engine) => demandAgreement(engine, drawn(12, sums)),
    "chains of three operations, and their sums": (engine) => demandAgreement(engine, drawn(16, chain), 50),
    "products, with either factor transposed": (engine) => demandAgreement(engine, drawn(20, product)),
    "slices, joins and the host's maps": (engine) => demandAgreement(engine, drawn(8, rearrangement)),
    "the posterior and its adjoint"(engine) {
      demandAgreement(
        engine,
        POSTERIORS.map((sizes) => posterior(randomStream(1), sizes)),
        100,
      );
    },
    "random programs, whose values are shared, fused and overwritten"(engine) {
      const programs = drawn(20, (random) => randomProgram(random, 1 + random.integer(25)));
      demandAgreement(engine, [...programs, randomProgram(randomStream(2), 400)], 100);
    },

    "functions, over their range and at zero, infinity and NaN"(engine) {
      const cases = UNARY_NAMES.flatMap((name) =>
        [-30, -1, -1e-4, 0, 1e-4, 1, 30].map((scale): Case => {
          const a = [
            ...grid(1, 40, (_, j) => Math.fround(scale * (1 + j / 20))),
            ...grid(1, 40, (_, j) => (j % 3) - 1),
          ];
          const b = [[1], [0]];
          return {
            label: `${name} near ${scale}`,
            inputs: { a, b },
            routine: (ops, { a, b }) => ({ out: ops[name](ops.div(a, b)) }),
          };
        }),
      );
      const keepsNaN: Case = {
        label: "NaN",
        inputs: { a: [[0]], b: [[1, 2, 3]] },
        routine: ({ max, min, greater, div }, { a, b }) => ({
          max: max(div(a, a), b),
          min: min(div(a, a), b),
          greater: greater(div(a, a), b),
        }),
      };
      demandAgreement(engine, [...cases, keepsNaN]);
    },

    "a failed factorisation gives NaN for that problem alone"(engine) {
      for (const n of [8, 40]) {
        const random = randomStream(n);
        const matrix = toMatrix(normalGrid(random, 6, n));
        const inputs = { y: normalGrid(random, 3, 6), ridge: grid(3, n, (i) => (i === 1 ? -1 : 1)) };
        for (const { data } of Object.values(
          evaluate(engine, inputs, (ops, { y, ridge }) => ({ ...ops.posterior(matrix, y, ridge) })),
        )) {
          const isRight = data.every((value, at) =>
            Math.floor(at / n) === 1 ? Number.isNaN(value) : Number.isFinite(value),
          );
          demand(isRight, `With ${n} columns, the NaNs are not those of the second problem`);
        }
      }
    },
  };
}
