import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { messageOf } from "../terminal/exit";
import { note } from "../terminal/print";

export interface QueueOptions {
  readonly queue: string;
  readonly queueName: string;
}

const RETRY_MS = 500;
const CONNECT_MS = 10_000;
const FAREWELL_MS = 2000;

/** Fails at once for a wrong address or password. Once connected, it waits out any loss of the server. */
export async function connect(address: string): Promise<Redis> {
  const { host, ...settings } = parseAddress(address);
  const server = `Redis at ${host}:${settings.port}`;
  const redis = new Redis({ host, ...settings, maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
  await new Promise((resolve, reject) => {
    redis.once("ready", resolve).on("error", reject);
    setTimeout(() => reject(new Error("it does not answer")), CONNECT_MS).unref();
  }).catch((error: NodeJS.ErrnoException) => {
    redis.disconnect();
    const isLocked = /NOAUTH|WRONGPASS/.test(error.message);
    const cause = isLocked ? "the password is missing or wrong" : (error.code ?? messageOf(error));
    throw new Error(`cannot use ${server}: ${cause}`);
  });

  let isLost = false;
  redis.on("reconnecting", () => {
    if (!isLost) note(`Lost ${server}. Waiting for it to return.`);
    isLost = true;
  });
  redis.on("ready", () => {
    if (isLost) note(`${server} is back.`);
    isLost = false;
  });
  return redis;
}

/** The address itself is never shown, since it may hold a password. */
function parseAddress(address: string) {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(address);
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^\/?\d*$/.test(pathname + search + hash)) throw new TypeError();
    return {
      host: hostname.replace(/^\[(.*)\]$/, "$1"),
      port: Number(port || 6379),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || process.env.SPARSETUNE_REDIS_PASSWORD,
      tls: protocol === "rediss:" ? {} : undefined,
    };
  } catch {
    throw new Error(
      "--queue must look like redis://HOST or redis://HOST:PORT/DATABASE, with any USER:PASSWORD@ before the host. " +
        "A password with signs such as / # ? or % can go in SPARSETUNE_REDIS_PASSWORD",
    );
  }
}

/** Shows each kind of error once, but for those of a lost server, which `connect` reports. */
export function errorReporter(redis: Redis): (error: unknown) => void {
  const shown = new Set<string>();
  return (error) => {
    const message = messageOf(error);
    if (redis.status !== "ready" || (error as NodeJS.ErrnoException).syscall || shown.has(message)) return;
    shown.add(message);
    const isOvertaken = /^(Missing (key|lock)|Lock mismatch|could not renew lock) for job/.test(message);
    note(isOvertaken ? "The queue lost track of this worker's trial, so it will be run again." : `Queue: ${message}`);
  };
}

/** Waits a moment for a last command, which would never end while the server is away. */
export async function briefly(work: Promise<unknown>): Promise<void> {
  await Promise.race([work.catch(() => {}), sleep(FAREWELL_MS)]);
}
