import { readFileSync } from "node:fs";
import { parseJournal } from "../src/optimize/journal-format";
import { isAlive, until, useFolder } from "./shell";

const { finishedTrials, json, lines, read, refusal, run, start, write } = useFolder();

const X = { x: { type: "real", low: -2, high: 2 } };
const VERSION_1 = readFileSync(new URL("fixtures/journal-version-1.jsonl", import.meta.url));
const choiceOf = (values) => ({ c: { type: "choice", values } });

test("a formula is maximised over ranges and choices", async () => {
  write("space.json", { ...X, ...choiceOf(["a", "b"]) });
  const { best, trials } = await json(
    "optimize space.json --budget 25 --maximize --json --formula",
    '(c == "b") - (x - 1)^2',
  );
  expect(best.params).toEqual({ x: expect.closeTo(1, 1), c: "b" });
  expect(trials).toHaveLength(25);
  expect(await refusal("optimize space.json --formula z^2")).toMatch(/uses "z"/);
});

test("values reach the program as single arguments, through no shell", async () => {
  const values = ["a b", "$(touch hacked); `touch hacked`", "{c} $& '\"", ""];
  write("space.json", choiceOf(values));
  const script = 'printf "%s\\n" "$1" >> seen; echo epoch 1; printf "50%%\\r\\033[32m 7 \\033[0m\\n\\n"';
  const { best, status } = await json("optimize space.json --json -- sh -c", script, "sh", "--c={c}");
  expect(lines("seen").sort()).toEqual(values.map((value) => `--c=${value}`).sort());
  expect({ value: best.value, status }).toEqual({ value: 7, status: "space-exhausted" });
});

test("each kind of failure is kept with its reason", async () => {
  const cases = {
    "echo 1; echo ValueError: no >&2; exit 3": /^Exit code 3: ValueError: no$/,
    "kill -s SEGV $$": /Killed by SIGSEGV/,
    "echo 1; trap '' TERM; sleep 100": /Timed out after 1 s/,
    "echo loss: 0.5": /"loss: 0.5", is not a finite number/,
    "echo nan": /"nan"/,
    "echo 1,500": /"1,500"/,
    true: /printed nothing/,
  };
  write("space.json", choiceOf([...Object.keys(cases), "sleep 100 & yes | head -n 500000; echo 2"]));
  const { best } = await json(
    "optimize space.json --json --journal run.jsonl --timeout 1 --concurrency 4 -- sh -c {c}",
  );
  expect(best.value).toBe(2);
  const reasons = Object.fromEntries(finishedTrials().map(({ params, reason }) => [params.c, reason]));
  for (const [script, reason] of Object.entries(cases)) expect(reasons[script]).toMatch(reason);
});

test("mistakes are refused before they use up the budget", async () => {
  write("space.json", X);
  expect(await refusal("optimize space.json")).toMatch(/nothing to optimize/);
  expect(await refusal("optimize space.json echo {x} --seed 3")).toMatch(/must come last and after --/);
  expect(await refusal("optimize space.json -- echo {y}")).toMatch(/has \{y\}, but the parameters are "x"/);
  expect(await refusal("optimize space.json --journal run.jsonl -- ./absent {x}")).toMatch(/absent: no such file/);
  expect(finishedTrials()).toEqual([]);
  expect((await run("optimize space.json -- false {x}")).stderr).toMatch(/error: no trial has succeeded, in 10\./);
  write("space.json", '{"x":\n{"type": "real",}}');
  expect(await refusal("optimize space.json -- echo {x}")).toMatch(/space.json: it is not valid JSON.*line 2/);
});

test("a run that is killed again and again ends with the trials of an unbroken one", async () => {
  write("space.json", X);
  const command = ["sh", "-c", 'sleep 0.03; echo "$0" | tr -d -', "{x}"];
  const line = "optimize space.json --budget 16 --seed 3 --json --journal run.jsonl --";
  for (const count of [2, 7, 12]) {
    const { child, ended } = start(line, ...command);
    await until(() => finishedTrials().length >= count);
    child.kill("SIGKILL");
    const shown = (await ended).stderr.match(/trial \d+/g) ?? [];
    expect(finishedTrials().map(({ number }) => `trial ${number}`)).toEqual(expect.arrayContaining(shown));
    write("run.jsonl", `${read("run.jsonl")}{"number":99,"sta`);
  }
  const resumed = await json(line, ...command);
  expect(resumed).toEqual(await json(line.replace("run.jsonl", "unbroken.jsonl"), ...command));
  expect(finishedTrials()).toHaveLength(16);
});

test("a journal that is held, from another study, or no journal at all is refused and left alone", async () => {
  write("space.json", X);
  const holder = start("optimize space.json --journal held.jsonl -- sh -c", "sleep 100", "{x}");
  await until(() => lines("held.jsonl").length === 2);
  expect(await refusal("optimize space.json --journal held.jsonl -- echo {x}")).toMatch(/another run holds/);
  holder.child.kill("SIGKILL");

  write("run.jsonl", VERSION_1);
  expect(await refusal("optimize space.json --journal run.jsonl -- echo {x}")).toMatch(/another space/);
  write("space.json", parseJournal(VERSION_1).header.space);
  expect(await refusal("optimize space.json --journal run.jsonl --maximize --formula x")).toMatch(/without --maximize/);
  expect(await refusal("optimize space.json --journal run.jsonl --formula x")).toMatch(/another formula/);
  expect(read("run.jsonl")).toBe(String(VERSION_1));
  write("notes.txt", "one line");
  expect(await refusal("optimize space.json --journal notes.txt --formula x")).toMatch(/not a journal/);
  expect(read("notes.txt")).toBe("one line");
});

test("a version 1 journal resumes, with its unfinished trial first", async () => {
  const { header, trials } = parseJournal(VERSION_1);
  expect(trials.map(({ status }) => status)).toEqual(["complete", "failed", "complete", "pending"]);
  write("run.jsonl", String(VERSION_1).trim());
  write("space.json", { c: header.space.c, x: { ...header.space.x, log: false } });
  const result = await json("optimize space.json --journal run.jsonl --budget 5 --json --formula", header.formula);
  expect(result.trials.slice(0, 4).map(({ params }) => params)).toEqual(trials.map(({ params }) => params));
  expect(finishedTrials()).toHaveLength(5);
});

test("a journal that is cut at any byte keeps every whole line, and damage elsewhere is named", () => {
  for (let end = 0; end <= VERSION_1.length; end++) {
    const { length } = parseJournal(VERSION_1.subarray(0, end));
    expect(length).toBe(VERSION_1[end] === 10 ? end : VERSION_1.subarray(0, end).lastIndexOf(10) + 1);
  }
  const changed = (from, to) => () => parseJournal(Buffer.from(String(VERSION_1).replace(from, to)));
  expect(changed('"complete"', "")).toThrow(/line 3 is not a trial/);
  expect(changed(/\}\n$/, ",}\n")).toThrow(/line 8 is not a trial/);
  expect(changed(/\n/g, "\r")).toThrow(/not a journal/);
  expect(changed('"version":1', '"version":2')).toThrow(/version 2/);
});

test.each([
  ["SIGINT", 130],
  ["SIGKILL", null],
])("%s leaves no child or grandchild, and no failed trial", async (signal, code) => {
  write("space.json", X);
  write(
    "family.cjs",
    `process.on("SIGTERM", () => {});
     const { pid } = require("child_process").spawn("sleep", ["100"], { detached: true });
     require("fs").appendFileSync("pids", process.pid + "\\n" + pid + "\\n");
     setInterval(() => {}, 1000);`,
  );
  const { child, ended } = start(
    "optimize space.json --journal run.jsonl --concurrency 2 --",
    process.execPath,
    "family.cjs",
    "{x}",
  );
  await until(() => lines("pids").length === 4);
  expect(lines("pids").every(isAlive)).toBe(true);
  child.kill(signal);
  expect((await ended).code).toBe(code);
  await until(() => !lines("pids").some(isAlive));
  expect(finishedTrials()).toEqual([]);
});

test("a daemon serves later trials, and ends with the run", async () => {
  write("space.json", X);
  write(
    "daemon.cjs",
    `const fs = require("fs");
     if (fs.existsSync("pid")) process.kill(+fs.readFileSync("pid", "utf8"), 0);
     else fs.writeFileSync("pid", "" + require("child_process").spawn("sleep", ["100"], { detached: true, stdio: "ignore" }).pid);
     console.log(1);
     process.exit();`,
  );
  const { trials } = await json("optimize space.json --budget 2 --json --", process.execPath, "daemon.cjs", "{x}");
  expect(trials.map(({ value }) => value)).toEqual([1, 1]);
  await until(() => !isAlive(read("pid")));
});

test("the result may pass through a helper, but is not what a background job goes on printing", async () => {
  write("space.json", choiceOf(["(sleep 0.8; yes 99 | head; sleep 100) & echo 3", "echo 1; (sleep 0.2; echo 3) &"]));
  const { trials } = await json("optimize space.json --concurrency 2 --json -- sh -c {c}");
  expect(trials.map(({ value }) => value)).toEqual([3, 3]);
});
