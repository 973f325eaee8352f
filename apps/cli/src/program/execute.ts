import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { FAMILY_VARIABLE, guardGroup, killStrays, newFamily, signalGroup } from "./family";

export interface ExecuteOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly signal: AbortSignal;
  /** In seconds. */
  readonly timeout?: number;
  readonly verbose?: boolean;
}

export interface Ending {
  readonly code: number | null;
  readonly killedBy: NodeJS.Signals | null;
  /** Whether the time-out or the signal came first. */
  readonly wasStopped: boolean;
  /** The ends of the program's two outputs. */
  readonly stdout: string;
  readonly stderr: string;
}

/** How long a program has to tidy up when it is asked to stop, and its helpers to finish its output when it ends. */
const GRACE_MS = 2000;
/** A helper such as tee has passed on the program's last words by then. */
const RELAY_MS = 500;
const TAIL_LENGTH = 2 ** 16;

/** Runs a program with no shell, in a process group of its own. It rejects only if the program cannot start. */
export async function execute([program, ...rest]: readonly string[], options: ExecuteOptions): Promise<Ending> {
  const { signal, timeout, verbose } = options;
  const family = newFamily();
  const env = { ...options.env, [FAMILY_VARIABLE]: family };
  const child = spawn(program, rest, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const { pid } = child;
  if (pid === undefined) throw (await once(child, "error"))[0];
  const standDown = guardGroup(pid);
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => tailOf(stream, verbose));

  let wasStopped = false;
  let atExit: { text: string; time: number } | undefined;
  let ownOutput: string | undefined;
  let lastCall: NodeJS.Timeout | undefined;
  function killSoon(): void {
    clearTimeout(deadline);
    signal.removeEventListener("abort", stop);
    lastCall ??= setTimeout(() => {
      // What a background job goes on printing is not the program's result.
      if (atExit && stdout().printedAt > atExit.time + RELAY_MS) ownOutput = atExit.text;
      signalGroup(pid as number, "SIGKILL");
      child.stdout.destroy();
      child.stderr.destroy();
    }, GRACE_MS);
  }
  function stop(): void {
    wasStopped = true;
    signalGroup(pid as number, "SIGTERM");
    killSoon();
  }
  const deadline = timeout === undefined ? undefined : setTimeout(stop, 1000 * timeout);
  signal.addEventListener("abort", stop);
  child.on("exit", () => {
    killSoon();
    // Two turns of the event loop, to read what is still in the pipe.
    setImmediate(setImmediate, () => {
      atExit = { text: stdout().text, time: performance.now() };
    });
  });

  const [code, killedBy] = await once(child, "close");
  clearTimeout(lastCall);
  signalGroup(pid, "SIGKILL");
  if (wasStopped) killStrays(family);
  standDown();
  return { code, killedBy, wasStopped, stdout: ownOutput ?? stdout().text, stderr: stderr().text };
}

/** Keeps only the end of a stream, however much a program prints. */
function tailOf(stream: Readable, verbose: boolean | undefined): () => { text: string; printedAt: number } {
  let tail = { text: "", printedAt: 0 };
  stream.setEncoding("utf8").on("data", (text: string) => {
    if (verbose) process.stderr.write(text);
    tail = { text: (tail.text + text).slice(-TAIL_LENGTH), printedAt: performance.now() };
  });
  return () => tail;
}
