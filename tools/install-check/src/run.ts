import { execa } from "execa";

const TIMEOUT_MS = 600_000;

/** pnpm passes its own settings to a script in these. A user's shell has none of them. */
const isPnpmSetting = (name: string): boolean =>
  /^(NODE_PATH|INIT_CWD|npm_(package|lifecycle)_.*|npm_config_(user_agent|verify_deps_before_run))$/.test(name);

const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isPnpmSetting(name)));

/** Runs a program in a folder, and gives its standard output. If it fails, the error has all that it printed. */
export async function run(folder: string, program: string, ...args: string[]): Promise<string> {
  const options = { cwd: folder, env, extendEnv: false, stdin: "ignore", timeout: TIMEOUT_MS } as const;
  return (await execa(program, args, options)).stdout;
}

export const node = (folder: string, ...args: string[]): Promise<string> => run(folder, process.execPath, ...args);
