import { real } from "../src";
import { fillSettled } from "../src/search/basins";
import { Domain } from "../src/space/domain";
import { range } from "./helpers";

/** Equal wells, each with five trials at its bottom and four on its sides, under a model that knows them exactly. */
function fillWells(wells) {
  const height = ([x]) => -Math.cos(2 * Math.PI * wells * x);
  const ridges = range(10 * wells).map((i) => [((i % wells) + 0.5) / wells]);
  const offsets = [0, 1e-4, 2e-4, 3e-4, 4e-4, -0.2, -0.1, 0.1, 0.2];
  const sides = range(wells - 1).flatMap((well) => offsets.map((offset) => [(well + 1 + offset) / wells]));
  const points = [...ridges, ...sides];
  const model = { evidence: { lengthScales: [0.01 / wells], signalVariance: 1 }, mean: jest.fn(height) };
  const rest = fillSettled(new Domain({ x: real(0, 1) }), { points, values: points.map(height) }, model);
  return { rest, calls: model.mean.mock.calls.length };
}

test("settled basins are filled, at a cost in proportion to their number", () => {
  const [few, many] = [20, 200].map(fillWells);
  // The last few of the 199 wells have too few others to be judged against.
  expect(many.rest.values.filter((value) => value < 1).length).toBeLessThan(9 * 20);
  expect(many.calls / few.calls).toBeLessThan(12);
});
