// The optimizer's own gradients, through the warp, the priors, categories and each acquisition function.
import { randomStream } from "@sparsetune/linalg";
import { centreOf, Fitter } from "../src/gp/fit";
import { WarpFamily } from "../src/gp/warp";
import { ACQUISITIONS, logProbability } from "../src/search/acquisition";
import { toMethod } from "../src/search/method";
import { priorsAround } from "../src/search/models";
import { scorerOf } from "../src/search/scorer";
import { expectClose, finiteDifferences, range } from "./helpers";

const random = randomStream(5);
const points = range(23).map(() => [random.uniform(), random.uniform(), random.integer(4)]);
const values = points.map(([a, b, c]) => Math.exp(3 * a) + Math.sin(5 * b) + (c % 2));

function setUp(options) {
  const method = toMethod(options);
  const priors = priorsAround([0.3, 0.4, 2], method);
  const fitter = new Fitter(
    { points, kernel: options.kernel ?? "matern52", categorical: [false, false, true] },
    values,
    priors,
  );
  return { fitter, setting: centreOf(priors).map((centre, k) => (centre < -5 ? -5 : centre - 0.3 * k)) };
}

test.each([{}, { kernel: "rbf" }, { lengthScales: "shared" }, { warp: false, mean: "zero", priors: false }])(
  "the fit's gradient matches finite differences: %j",
  (options) => {
    const { fitter, setting } = setUp(options);
    const loss = fitter.loss();
    const gradient = new Float64Array(setting.length);
    const expected = finiteDifferences((x) => loss(Float64Array.from(x), gradient), setting);
    loss(Float64Array.from(setting), gradient);
    expectClose(gradient, expected, 1e-6);
  },
);

describe.each(["matern52", "rbf"])("%s", (kernel) => {
  const { fitter, setting } = setUp({ kernel });
  const { posterior } = fitter.at(setting);

  test.each(Object.entries({ ...ACQUISITIONS, logProbability }))("%s matches finite differences", (_, acquisition) => {
    for (const best of [-3, 0.2, 1.5]) {
      const score = scorerOf(posterior, acquisition, best, 2);
      const gradient = new Float64Array(3);
      score([0.41, 0.77, 2], gradient);
      const expected = finiteDifferences((x) => score([...x, 2]), [0.41, 0.77], 1e-6);
      expectClose(gradient.slice(0, 2), expected, 1e-5);
    }
  });

  test("the smoothed values are the means at the points", () => {
    const means = points.map((point) => posterior.mean(point));
    expectClose(posterior.smoothed(), means, 1e-10);
  });

  test("categories have no order", () => {
    const renamed = points.map(([a, b, c]) => [a, b, [2, 0, 3, 1][c]]);
    const other = new Fitter(
      { ...posterior.inputs, points: renamed },
      values,
      priorsAround([0.3, 0.4, 2], toMethod({})),
    );
    expect(other.at(setting).posterior.predict([0.2, 0.3, 2])).toEqual(posterior.predict([0.2, 0.3, 0]));
  });
});

test.each([[[]], [[-4, -2]], [[8, 8]]])("the warp %j rises, and has its inverse", (shape) => {
  const warp = new WarpFamily(values).member(shape);
  const rising = values.toSorted((a, b) => a - b);
  const warped = rising.map(warp.forward);
  expect(warped).toEqual(warped.toSorted((a, b) => a - b));
  expectClose(warped.map(warp.inverse), rising, 1e-12);
});
