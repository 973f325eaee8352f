// Runs the built command as a user would, in a folder that is removed afterwards.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../dist/sparsetune.js", import.meta.url));

export function useFolder() {
  let folder: string;
  let started = [];
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "sparsetune-"));
  });
  afterEach(async () => {
    for (const { child } of started) child.kill("SIGKILL");
    await Promise.all(started.map(({ ended }) => ended));
    started = [];
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });

  function launch(program: string, args: string[], env = {}) {
    const child = spawn(program, args, { cwd: folder, env: { ...process.env, ...env } });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    const running = { child, output, ended: once(child, "close").then(([code]) => ({ code, ...output })) };
    started.push(running);
    return running;
  }
  const path = (name: string) => join(folder, name);
  const words = (line: string, rest: string[]) => [COMMAND, ...line.split(" "), ...rest];
  const start = (line: string, ...rest: string[]) => launch(process.execPath, words(line, rest));
  const run = (line: string, ...rest: string[]) => start(line, ...rest).ended;
  const read = (name: string) => (existsSync(path(name)) ? readFileSync(path(name), "utf8") : "");
  const lines = (name: string) => read(name).split("\n").slice(0, -1);
  return {
    path,
    launch,
    start,
    run,
    read,
    lines,
    write(name: string, content) {
      const isData = typeof content === "string" || ArrayBuffer.isView(content);
      writeFileSync(path(name), isData ? content : JSON.stringify(content));
      return path(name);
    },
    async json(line: string, ...rest: string[]) {
      const { code, stdout, stderr } = await run(line, ...rest);
      if (code !== 0) throw new Error(stderr);
      return JSON.parse(stdout);
    },
    /** The one line that a refusal prints. */
    async refusal(line: string, ...rest: string[]) {
      const { code, stdout, stderr } = await run(line, ...rest);
      expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
      return stderr;
    },
    finishedTrials: (journal = "run.jsonl") =>
      lines(journal)
        .map((line) => JSON.parse(line))
        .filter(({ status }) => status),
  };
}

export async function until(condition: () => unknown) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 2000) throw new Error(`This never became true: ${condition}`);
    await sleep(20);
  }
}

/** A process that has ended but has not been reaped counts as gone. */
export function isAlive(pid: number | string) {
  return /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout);
}

/** Tests that need a program are skipped, with a note, where it is absent. */
export function describeWith(program: string, name: string, body: (path: string) => void) {
  const path = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
  if (!path) console.warn(`Skipped "${name}": ${program} is not installed`);
  (path ? describe : describe.skip)(name, () => body(path));
}
