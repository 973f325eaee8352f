import fc from "fast-check";
import { choice, integer, Optimizer, real } from "../src";
import { Domain } from "../src/space/domain";
import { cubeOf, range } from "./helpers";

test.each([
  [real(2, 1), "low is 2, which is above high, 1"],
  [real(0, Infinity), "high must be a finite number"],
  [real(Number.NaN, 1), "low must be a finite number"],
  [real("0", 1), "low must be a finite number"],
  [real(0, 1, { log: true }), "a log range must lie above 0"],
  [real(1, 2, { log: "yes" }), "log must be true or false"],
  [real(1, 2, { step: 1 }), 'no option "step"'],
  [real(-1e308, 1e308), "too wide"],
  [integer(0.5, 3), "low must be an integer"],
  [choice([]), "values is empty"],
  [choice("abc"), "values must be an array"],
  [choice(["a", "a"]), 'holds "a" twice'],
  [choice([{}]), "must be strings, finite numbers, booleans or null"],
  [{ type: "float", low: 0, high: 1 }, 'type must be "real" or "integer" or "choice"'],
  [[0, 1], "must be an object such as real(0, 1)"],
])("a bad parameter is refused at once, by name: %j", (parameter, message) => {
  const create = () => new Optimizer({ fine: real(0, 1), culprit: parameter });
  expect(create).toThrow(message);
  expect(create).toThrow('Parameter "culprit"');
});

test("so is a space that is empty, too large or no object", () => {
  expect(() => new Optimizer({})).toThrow("The space has no parameters");
  expect(() => new Optimizer(cubeOf(201, real(0, 1)))).toThrow("the limit is 200");
  expect(() => new Optimizer([real(0, 1)])).toThrow("The space must be an object");
  expect(() => real(1, 10, true)).toThrow("such as { log: true }");
});

test("a space from JSON is the same space, whatever its names", () => {
  const text = `{"rate": {"type": "real", "low": 1e-5, "high": 0.1, "log": true},
    "__proto__": {"type": "integer", "low": 1, "high": 7}, "toString": {"type": "choice", "values": ["a", null, 3]}}`;
  const built = {
    rate: real(1e-5, 0.1, { log: true }),
    ["__proto__"]: integer(1, 7),
    toString: choice(["a", null, 3]),
  };
  const { params } = new Optimizer(JSON.parse(text)).ask();
  expect(Object.keys(params)).toEqual(["rate", "__proto__", "toString"]);
  expect(Object.entries(params)).toEqual(Object.entries(new Optimizer(built).ask().params));
});

test("any coordinate of any range decodes inside it, and an integer comes back as itself", () => {
  const bound = fc.double({ min: 1e-300, max: 1e12, noNaN: true });
  const property = fc.property(
    bound,
    bound,
    fc.boolean(),
    fc.double({ min: 0, max: 1, noNaN: true }),
    (a, b, log, at) => {
      const [low, high] = [Math.min(a, b), Math.max(a, b)];
      const domain = new Domain({ x: real(low, high, { log }), n: integer(Math.ceil(low), Math.ceil(high), { log }) });
      const params = domain.decode(domain.axes.map(() => at));
      expect(params.x >= low && params.x <= high).toBe(true);
      expect(domain.decode(domain.encode(params, "params")).n).toBe(params.n);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("the first trials cover every range evenly, on its own scale", () => {
  const optimizer = new Optimizer(
    { x: real(1, 1e12, { log: true }), n: integer(1, 4), c: choice([1, 2, 3]) },
    { initial: 12 },
  );
  const asked = range(12).map(() => optimizer.ask().params);
  const sorted = (read) => asked.map(read).sort((a, b) => a - b);
  expect(sorted(({ x }) => Math.floor(Math.log10(x)))).toEqual(range(12));
  expect(sorted(({ n }) => n).join("")).toBe("111222333444");
  expect(sorted(({ c }) => c).join("")).toBe("111122223333");
});

test("a log range that is narrow for its size keeps its values apart", () => {
  const optimizer = new Optimizer({ n: integer(1e15, 1e15 + 9, { log: true }) });
  expect(
    range(10)
      .map(() => optimizer.ask().params.n - 1e15)
      .sort(),
  ).toEqual(range(10));
  expect(optimizer.exhausted).toBe(true);
});

test("a range's options cannot replace its ends", () => {
  expect(() => real(0, 1, { high: 5 })).toThrow('no option "high"');
});

test("an error lists only the first values of a long choice", () => {
  const optimizer = new Optimizer({ c: choice(range(1000)) });
  expect(() => optimizer.tell({ params: { c: -1 } }, 0)).toThrow("18, 19, …, but it is -1");
});
