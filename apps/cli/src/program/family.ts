// Stops a program together with everything that it started.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";

/** In each program's environment, with a value of its own. Its descendants inherit it. */
export const FAMILY_VARIABLE = "SPARSETUNE_FAMILY";

/** The start of every family's name. */
let clan: string | undefined;

/** A trial may start a daemon for later ones to share, so those are killed only when this process ends. */
export function newFamily(): string {
  clan ??= newClan();
  return `${clan}.${randomUUID()}`;
}

function newClan(): string {
  const name = randomUUID();
  process.on("exit", () => killStrays(name));
  const script = 'kill -s KILL $(grep -ls "$0" /proc/[0-9]*/environ | cut -d / -f 3)';
  afterDeath(script, `${FAMILY_VARIABLE}=${name}`);
  return name;
}

/** Signals the program's process group. */
export function signalGroup(leader: number, signal: NodeJS.Signals): void {
  send(-leader, signal);
}

/** Kills the descendants that have left the group, on systems that show each process's environment. */
export function killStrays(family: string): void {
  if (!existsSync("/proc/self/environ")) return;
  for (const entry of readdirSync("/proc")) {
    if (/^\d+$/.test(entry) && environmentOf(entry).includes(`${FAMILY_VARIABLE}=${family}`)) send(+entry, "SIGKILL");
  }
}

/** Kills the group if this process dies before the returned function is called. */
export function guardGroup(leader: number): () => void {
  return afterDeath('kill -s KILL -- "-$0"', String(leader));
}

/** No handler runs on SIGKILL, so a small shell waits on a pipe that then closes. It is given nothing of the user's. */
function afterDeath(script: string, argument: string): () => void {
  const guard = spawn("/bin/sh", ["-c", `read -r _; ${script}`, argument], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  guard.on("error", () => {});
  return () => guard.kill("SIGKILL");
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

function environmentOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/environ`, "latin1");
  } catch {
    // It has ended, or is another user's.
    return "";
  }
}
