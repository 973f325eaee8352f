// Classic test functions, all to be minimised.

type Point = readonly number[];

const sum = (x: Point, term: (value: number, i: number) => number): number =>
  x.reduce((total, value, i) => total + term(value, i), 0);

export function branin([a, b]: Point): number {
  const valley = b - (5.1 * a ** 2) / (4 * Math.PI ** 2) + (5 * a) / Math.PI - 6;
  return valley ** 2 + 10 * (1 - 1 / (8 * Math.PI)) * Math.cos(a) + 10;
}

function hartmann(widths: readonly Point[], centres: readonly Point[]): (x: Point) => number {
  const well = (x: Point, k: number): number => sum(x, (v, i) => widths[k][i] * (v - 1e-4 * centres[k][i]) ** 2);
  return (x) => -sum([1, 1.2, 3, 3.2], (depth, k) => depth * Math.exp(-well(x, k)));
}

export const hartmann3: (x: Point) => number = hartmann(
  [
    [3, 10, 30],
    [0.1, 10, 35],
    [3, 10, 30],
    [0.1, 10, 35],
  ],
  [
    [3689, 1170, 2673],
    [4699, 4387, 7470],
    [1091, 8732, 5547],
    [381, 5743, 8828],
  ],
);

export const hartmann6: (x: Point) => number = hartmann(
  [
    [10, 3, 17, 3.5, 1.7, 8],
    [0.05, 10, 17, 0.1, 8, 14],
    [3, 3.5, 1.7, 10, 17, 8],
    [17, 8, 0.05, 10, 0.1, 14],
  ],
  [
    [1312, 1696, 5569, 124, 8283, 5886],
    [2329, 4135, 8307, 3736, 1004, 9991],
    [2348, 1451, 3522, 2883, 3047, 6650],
    [4047, 8828, 8732, 5743, 1091, 381],
  ],
);

export function ackley(x: Point): number {
  const radius = Math.sqrt(sum(x, (v) => v * v) / x.length);
  const ripple = sum(x, (v) => Math.cos(2 * Math.PI * v)) / x.length;
  return 20 + Math.E - 20 * Math.exp(-0.2 * radius) - Math.exp(ripple);
}

export function rosenbrock(x: Point): number {
  return sum(x.slice(1), (next, i) => 100 * (next - x[i] ** 2) ** 2 + (1 - x[i]) ** 2);
}

/** Three waves, whose highest crest is 1.8 at 3π/2. */
export function sineWaves(x: number): number {
  return Math.sin(3 * x) + 0.5 * Math.sin(7 * x) + 0.3 * Math.sin(15 * x);
}

export function goldsteinPrice([a, b]: Point): number {
  const first = 1 + (a + b + 1) ** 2 * (19 - 14 * a + 3 * a * a - 14 * b + 6 * a * b + 3 * b * b);
  return first * (30 + (2 * a - 3 * b) ** 2 * (18 - 32 * a + 12 * a * a + 48 * b - 36 * a * b + 27 * b * b));
}

export function camel([a, b]: Point): number {
  return (4 - 2.1 * a ** 2 + a ** 4 / 3) * a ** 2 + a * b + (4 * b ** 2 - 4) * b ** 2;
}

export function levy(x: Point): number {
  const w = x.map((v) => 1 + (v - 1) / 4);
  const last = w[w.length - 1];
  const inner = sum(w.slice(0, -1), (v) => (v - 1) ** 2 * (1 + 10 * Math.sin(Math.PI * v + 1) ** 2));
  return Math.sin(Math.PI * w[0]) ** 2 + inner + (last - 1) ** 2 * (1 + Math.sin(2 * Math.PI * last) ** 2);
}

export function styblinskiTang(x: Point): number {
  return sum(x, (v) => v ** 4 - 16 * v ** 2 + 5 * v) / 2;
}

export function rastrigin(x: Point): number {
  return sum(x, (v) => 10 + v * v - 10 * Math.cos(2 * Math.PI * v));
}

export function michalewicz(x: Point): number {
  return -sum(x, (v, i) => Math.sin(v) * Math.sin(((i + 1) * v * v) / Math.PI) ** 20);
}

export function griewank(x: Point): number {
  return 1 + sum(x, (v) => v * v) / 4000 - x.reduce((product, v, i) => product * Math.cos(v / Math.sqrt(i + 1)), 1);
}

/** Schwefel's problem 1.2: a long ellipsoid that lies across the axes. */
export function ellipsoid(x: Point): number {
  return sum(x, (_, i) => sum(x.slice(0, i + 1), (v) => v) ** 2);
}

export function beale([a, b]: Point): number {
  return sum([1.5, 2.25, 2.625], (level, i) => (level - a + a * b ** (i + 1)) ** 2);
}

export function bird([a, b]: Point): number {
  const hills = Math.sin(a) * Math.exp((1 - Math.cos(b)) ** 2) + Math.cos(b) * Math.exp((1 - Math.sin(a)) ** 2);
  return hills + (a - b) ** 2;
}

export function himmelblau([a, b]: Point): number {
  return (a * a + b - 11) ** 2 + (a + b * b - 7) ** 2;
}

export function powell([a, b, c, d]: Point): number {
  return (a + 10 * b) ** 2 + 5 * (c - d) ** 2 + (b - 2 * c) ** 4 + 10 * (a - d) ** 4;
}

export function dixonPrice(x: Point): number {
  return sum(x, (v, i) => (i === 0 ? (v - 1) ** 2 : (i + 1) * (2 * v * v - x[i - 1]) ** 2));
}

export function trid(x: Point): number {
  return sum(x, (v, i) => (v - 1) ** 2 - (i === 0 ? 0 : v * x[i - 1]));
}

export function salomon(x: Point): number {
  const radius = Math.hypot(...x);
  return 1 - Math.cos(2 * Math.PI * radius) + 0.1 * radius;
}

export function bohachevsky(x: Point): number {
  const ripple = (a: number, b: number): number => 0.3 * Math.cos(3 * Math.PI * a) + 0.4 * Math.cos(4 * Math.PI * b);
  return sum(x.slice(1), (next, i) => x[i] ** 2 + 2 * next ** 2 + 0.7 - ripple(x[i], next));
}

export function differentPowers(x: Point): number {
  return sum(x, (v, i) => Math.abs(v) ** (i + 2));
}
