import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { cpuEngine } from "@sparsetune/compute";
import { randomStream } from "@sparsetune/linalg";
import { createClassifier } from "../src/mnist/classifier";
import { downloadMnist, readIdx, readMnist } from "../src/mnist/data";
import { hiddenWidths, networkProgram, parameterShapes } from "../src/mnist/network";
import { search } from "../src/mnist/search";
import { syntheticDigits } from "../src/mnist/synthetic";
import { trainUntilNoGain } from "../src/mnist/trial";

const folder = mkdtempSync(join(tmpdir(), "sparsetune-"));
afterAll(() => rmSync(folder, { recursive: true }));

const SETTINGS = { layers: 2, units: 12, rate: 1e-3, l1: 1e-3, l2: 1e-2, dropout: 0.3, decrease: 0.1 };

test("layers taper, down to ten units", () => {
  expect(hiddenWidths({ layers: 7, units: 32, decrease: 0.2 })).toEqual([32, 25, 20, 16, 13, 10, 10]);
});

test.each([1, 300])("a step follows the gradient of the penalised loss, with weights of size %d", (size) => {
  const random = randomStream(1);
  const program = networkProgram(SETTINGS, 4);
  const values = Object.fromEntries(
    Object.entries(program.variables).map(([name, { rows, columns }]) => {
      const draw = /^(weights|bias)/.test(name)
        ? () => 0.1 * random.normal() * (name === "weights 2" ? size : 1)
        : /^(pixels|dice|roll)/.test(name)
          ? random.uniform
          : () => 0;
      return [name, new Float64Array(rows * columns).map(draw)];
    }),
  );
  values.pixels = values.pixels.map((value) => 255 * value);
  for (let row = 0; row < 4; row++) values.targets[10 * row + row] = 1;
  const machine = cpuEngine().load(program);
  function penalisedLoss(name, at, by) {
    for (const variable in values) machine.write(variable, values[variable]);
    machine.write(name, values[name].with(at, values[name][at] + by));
    machine.run("train");
    const weight = name.startsWith("weights") ? values[name][at] + by : 0;
    return machine.read("loss").data[0] + SETTINGS.l1 * Math.abs(weight) + SETTINGS.l2 * weight ** 2;
  }
  for (const name of Object.keys(parameterShapes(hiddenWidths(SETTINGS)))) {
    for (const at of [0, 3, 7]) {
      const slope = (penalisedLoss(name, at, 1e-6) - penalisedLoss(name, at, -1e-6)) / 2e-6;
      penalisedLoss(name, at, 0);
      // After one step, Adam's mean is a tenth of the gradient.
      expect(10 * machine.read(`mean ${name}`).data[at]).toBeCloseTo(slope, 5);
    }
  }
});

test("a network that has collapsed or failed scores no better than chance", () => {
  const digits = syntheticDigits(70);
  const classifier = createClassifier(cpuEngine("float32"), { ...SETTINGS, rate: 1e38 }, 1, 32);
  classifier.trainEpoch(digits);
  expect(classifier.accuracy(digits)).toBeLessThan(0.2);
});

test("training stops five epochs after its best", async () => {
  const accuracies = [0.5, 0.7, 0.6, 0.8, 0.8, 0.7, 0.7, 0.7, 0.7, 0.9];
  const classifier = { trainEpoch() {}, accuracy: () => accuracies.shift() };
  expect(await trainUntilNoGain(classifier, {}, { maxEpochs: 200 })).toEqual({
    accuracy: 0.8,
    bestEpoch: 4,
    epochs: 9,
  });
});

test("a search that is cut short goes on to the same trials, and only its winner sees the test images", async () => {
  let looks = 0;
  const digits = syntheticDigits(512);
  const data = {
    training: digits,
    validation: digits,
    get test() {
      looks++;
      return digits;
    },
  };
  const settings = { maxUnits: 33, maxEpochs: 1 };
  const run = (name, changes) =>
    search({
      concurrency: 1,
      train: (training) =>
        trainUntilNoGain(
          createClassifier(cpuEngine("float32"), training.hyperparameters, training.seed),
          data,
          training,
        ),
      settings,
      budget: 32,
      path: join(folder, name),
      onProgress() {},
      ...changes,
    });
  const trialsOf = ({ trials }) => trials.map(({ trial }) => trial);

  const unbroken = await run("unbroken.json");
  expect([looks, unbroken.winner.validation]).toEqual([1, Math.max(...trialsOf(unbroken).map(({ value }) => value))]);
  await run("broken.json", { budget: 31 });
  const resumed = await run("broken.json");
  expect([trialsOf(resumed), resumed.winner]).toEqual([trialsOf(unbroken), unbroken.winner]);
  const fault = () => Promise.reject(new Error("No memory"));
  await expect(run("broken.json", { budget: 34, concurrency: 2, train: fault })).rejects.toThrow("No memory");
  expect(await run("broken.json")).toEqual(resumed);
  await expect(run("broken.json", { settings: { ...settings, maxUnits: 64 } })).rejects.toThrow("another --out");
});

test("a file is downloaded once, from the first mirror that has it intact", async () => {
  const body = gzipSync(Buffer.from([0, 0, 8, 1, 0, 0, 0, 3, 7, 2, 1]));
  const archive = { name: "labels.gz", md5: createHash("md5").update(body).digest("hex") };
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    response.writeHead(url.startsWith("/gone") ? 404 : 200).end(url.startsWith("/good") ? body : body.subarray(1));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const mirrors = ["gone", "torn", "good"].map((name) => `http://127.0.0.1:${server.address().port}/${name}/`);
  const target = join(folder, "data");
  try {
    await expect(downloadMnist(target, mirrors.slice(0, 2), [archive])).rejects.toThrow(
      /status 404.*is damaged.*--data/,
    );
    expect(readdirSync(target)).toEqual([]);
    for (const _ of [1, 2]) await downloadMnist(target, mirrors, [archive]);
  } finally {
    server.close().closeAllConnections();
  }
  expect([requests.length, [...readIdx(target, archive)]]).toEqual([5, [7, 2, 1]]);
});

test("a missing or damaged file is named", () => {
  expect(() => readMnist(folder)).toThrow("train-images-idx3-ubyte.gz is missing");
  writeFileSync(join(folder, "train-images-idx3-ubyte.gz"), "<html>");
  expect(() => readMnist(folder)).toThrow("train-images-idx3-ubyte.gz is damaged");
});
