import { tabulate } from "@sparsetune/linalg";
import { empiricalTuner, loadTuner, saveTuner, untrainedPaperTuner } from "../src";
import version1 from "./fixtures/weights-version-1.json";

const small = untrainedPaperTuner(3, { seed: 1, hiddenUnits: 2 });
const tuner = { ...small, weights: { ...small.weights, outputBias: tabulate(1, 1, () => Math.PI) } };
const saved = saveTuner(tuner, { note: "ε" });
const text = JSON.stringify(saved, null, 2);

test.each([
  ["the record", saved],
  ["its text", text],
  ["its bytes", Buffer.from(text)],
  ["text as Windows saves it", `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`],
  [
    "text with its keys in another order",
    JSON.stringify({ ...saved, content: Object.fromEntries(Object.entries(saved.content).reverse()) }),
  ],
])("weights come back exactly from %s", (_, stored) => {
  const { weights, provenance } = loadTuner(stored);
  expect([weights, provenance]).toEqual([tuner.weights, { note: "ε" }]);
});

test("a file of format version 1 opens whole", () => {
  expect(loadTuner(version1).weights).toEqual(tuner.weights);
});

test.each([
  ["is cut short", text.slice(0, -40), "damaged: it is not JSON"],
  ["is empty", "", "damaged: it is not JSON"],
  ["has a changed weight", text.replace(/"data": "./, '"data": "+'), "does not match its checksum"],
  ["has a changed size", text.replace('"rows": 3', '"rows": 2'), "does not match its checksum"],
  ["holds something else", "[1, 2]", 'its format is not "sparsetune-tuner"'],
  ["holds null", "null", 'its format is not "sparsetune-tuner"'],
  ["comes from a later release", { ...saved, version: 99 }, "format version 99"],
])("a file that %s is refused", (_, stored, message) => expect(() => loadTuner(stored)).toThrow(message));

test("what could not be loaded again is not saved", () => {
  expect(() => saveTuner(empiricalTuner())).toThrow("Only this package's networks");
  const weights = { ...tuner.weights, outputBias: tabulate(1, 1, () => NaN) };
  expect(() => saveTuner({ ...tuner, weights })).toThrow("outputBias[0][0] must be a finite number");
});
