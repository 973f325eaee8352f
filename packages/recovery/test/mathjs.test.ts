import * as math from "mathjs";
import { prepare, recover, toMathjs } from "../src/node";

const wave = (i, j) => (i + 1) * (j + 1) ** 2;
const tabulate = (entry) => math.map(math.zeros(20, 30), (_, [i, j]) => entry(i, j));
const real = tabulate((i, j) => ((i + j) % 3 ? Math.sin(wave(i, j)) : 0));
const mixed = tabulate((i, j) => (j % 2 ? math.complex({ r: 1, phi: wave(i, j) }) : Math.sin(wave(i, j))));
const spike = (value) => math.zeros(30).set([7], value);
const distance = (a, b) => math.max(math.abs(math.subtract(a, b)));

describe.each([
  ["a real matrix", real, 2],
  ["a sparse matrix", math.sparse(real), 2],
  ["a real matrix and a complex signal", real, math.complex(1, -2)],
  ["complex entries among real ones", mixed, math.complex(1, -2)],
  ["a sparse complex matrix", math.sparse(mixed), 2],
])("%s", (_, a, value) => {
  const y = math.matrix(math.multiply(a.toArray(), spike(value).toArray()));
  const forms = [y, math.reshape(math.clone(y), [20, 1]), math.sparse(y.toArray())];

  test("takes y flat, as a column and sparse", () => {
    for (const form of forms) expect(distance(toMathjs(recover(a, form).x, math), spike(value))).toBeLessThan(1e-4);
  });

  test("takes a list of such vectors, and gives a row for each", () => {
    const x = toMathjs(prepare(a).recoverJoint(forms).x, math);
    expect(x.size()).toEqual([3, 30]);
    expect(distance(x, spike(value))).toBeLessThan(1e-4);
  });
});

test("a BigNumber among complex entries is named", () => {
  expect(() => recover([[math.complex(1, 1), math.bignumber(1)]], [1])).toThrow(/A.re\[0\]\[1\].*BigNumber/);
});
