import { once } from "node:events";
import { createServer } from "node:net";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { toOutcome } from "../src/queue/messages";
import { describeWith, isAlive, until, useFolder } from "./shell";

const { finishedTrials, json, launch, lines, path, read, refusal, start, write } = useFolder();
const PASSWORD = "s3cret-w0rd";

test("an answer that is not a finite number or a reason is a failure", () => {
  for (const answer of [
    null,
    1,
    { value: "1" },
    { value: null },
    { value: 1, reason: "" },
    { reason: "x".repeat(9999) },
  ]) {
    expect(toOutcome(answer)).toEqual({ reason: "The worker's answer was not valid" });
  }
});

describeWith("redis-server", "the queue", (redisServer) => {
  let [port, address, redis] = [];

  async function startRedis(...settings) {
    const fixed = ["--bind", "127.0.0.1", "--port", `${port}`, "--requirepass", PASSWORD, "--save", ""];
    redis = launch(redisServer, [...fixed, "--dir", path("."), ...settings]);
    await until(() => redis.output.stdout.includes("Ready to accept"));
  }

  async function stopRedis() {
    redis.child.kill("SIGKILL");
    await redis.ended;
  }

  /** Its program logs each start, and waits while a file called "hold" is there. */
  async function startWorker(name, options = "") {
    const script = `echo "$1 $$ $SPARSETUNE_TRIAL" >> started; while [ -e hold ]; do sleep 0.05; done; echo "$0"`;
    const worker = start(`worker --queue ${address}${options} -- sh -c`, script, "{x}", name);
    await until(() => worker.output.stderr.includes("Waiting for trials"));
    return worker;
  }

  const release = () => launch("rm", ["hold"]).ended;
  const optimize = (budget) => `optimize space.json --queue ${address} --journal run.jsonl --json --budget ${budget}`;

  beforeEach(async () => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    ({ port } = server.address());
    await once(server.close(), "close");
    address = `redis://:${PASSWORD}@127.0.0.1:${port}`;
    write("space.json", { x: { type: "real", low: 0, high: 1 } });
    write("hold", "");
  });

  test.each([
    ["loses its data", "no"],
    ["keeps its data", "yes"],
  ])(
    "with three workers, one killed, and a Redis that restarts and %s, each trial is recorded once",
    async (_, keeps) => {
      const settings = ["--appendonly", keeps, "--appendfsync", "always"];
      await startRedis(...settings);
      const workers = await Promise.all(["a", "b", "c"].map((name) => startWorker(name)));
      const run = start(optimize(12));
      await until(() => lines("started").length === 3);
      workers[0].child.kill("SIGKILL");
      await stopRedis();
      await until(() => run.output.stderr.includes("Lost Redis"));
      await release();
      await startRedis(...settings);

      const { code, stdout, stderr } = await run.ended;
      expect(code).toBe(0);
      const trials = finishedTrials().sort((a, b) => a.number - b.number);
      expect(trials.map(({ number }) => number)).toEqual([...Array(12).keys()]);
      expect(trials.map(({ value }) => value)).toEqual(trials.map(({ params }) => params.x));
      const everything = [stdout, stderr, read("run.jsonl"), ...workers.map(({ output }) => output.stderr)].join();
      expect(everything).not.toContain(PASSWORD);
      expect(everything).not.toMatch(/^\s+at /m);
    },
  );

  test("a stopped worker hands its trial on, and a killed run collects what finished meanwhile", async () => {
    await startRedis();
    const first = await startWorker("a");
    const run = start(optimize(1));
    await until(() => lines("started").length === 1);
    expect(await refusal(`optimize space.json --queue ${address}`)).toMatch(/another --queue-name/);
    first.child.kill("SIGINT");
    expect((await first.ended).code).toBe(130);
    expect(isAlive(lines("started")[0].split(" ")[1])).toBe(false);

    const second = await startWorker("b");
    await until(() => lines("started").length === 2);
    run.child.kill("SIGKILL");
    await release();
    await until(() => second.output.stderr.includes("Result"));
    expect((await json(optimize(1))).trials).toMatchObject([{ number: 0, status: "complete" }]);
    expect(lines("started")).toHaveLength(2);
  });

  test("a worker runs nothing for a job that is not valid, or lies outside its space", async () => {
    await startRedis();
    await startWorker("a", " --space space.json");
    const connection = new Redis(address, { maxRetriesPerRequest: null });
    const queue = new Queue("sparsetune", { connection });
    try {
      const valid = { version: 1, number: 0, params: { x: 0.5 } };
      for (const change of [
        { command: ["true"] },
        { params: { x: [1] } },
        { params: { x: "--help" } },
        { version: 2 },
      ]) {
        const { id } = await queue.add("trial", { ...valid, ...change });
        await until(async () => (await queue.getJob(id)).finishedOn);
        expect((await queue.getJob(id)).returnvalue.reason).toMatch(/refused/);
      }
    } finally {
      await queue.close();
      connection.disconnect();
    }
    expect(lines("started")).toEqual([]);
  });

  test("a wrong password or a missing server is one line, and Ctrl-C works while the server is away", async () => {
    await startRedis();
    const wrong = await refusal(`worker --queue ${address.replace("w0rd", "other")} -- true`);
    expect(wrong).toMatch(/password is missing or wrong/);
    const running = [await startWorker("a"), start(optimize(1))];
    await until(() => lines("started").length === 1);
    await stopRedis();
    for (const { child } of running) child.kill("SIGINT");
    for (const { ended } of running) expect((await ended).code).toBe(130);

    const absent = await refusal(optimize(1));
    expect(absent).toMatch(/cannot use Redis at 127.0.0.1:\d+: ECONNREFUSED/);
    expect(wrong + absent + (await refusal(`optimize space.json --queu=${address}`))).not.toContain("s3cret");
  });
});
