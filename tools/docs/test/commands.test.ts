import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { blocksOf, pages, ROOT } from "./pages";

const folder = mkdtempSync(join(tmpdir(), "sparsetune-"));
afterAll(() => rmSync(folder, { recursive: true }));

const { scripts } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const CLI = join(ROOT, "apps/cli/dist/sparsetune.js");
const linesOf = ({ content }) =>
  content.split("\n").map((line) => line.replace(/ +#.*/, "").replace(/^npx --yes pnpm@\S+/, "pnpm"));
const lines = blocksOf("sh").flatMap((block) => linesOf(block).map((line) => ({ ...block, line })));

/** A folder with the files that the examples take a reader to have. */
function readersFolder(name) {
  const home = join(folder, name.replaceAll("/", "-"));
  mkdirSync(join(home, "bin"), { recursive: true });
  const script = (program, text) => writeFileSync(join(home, "bin", program), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  script("sparsetune", `exec "${process.execPath}" "${CLI}" "$@"`);
  script("python", 'echo "$3"');
  const houses = Array.from(
    { length: 30 },
    (_, i) => `${i} High Street,${50 + 3 * i},${(7 * i) % 5},${100 + 9 * i + Math.sin(i)}`,
  );
  for (const file of ["houses.csv", "new.csv"])
    writeFileSync(join(home, file), ["address,area,rooms,price", ...houses].join("\n"));
  return home;
}

// The queue's examples name a host. Like the long runs, they are checked against --help below, and tested elsewhere.
const canRun = ({ line }) => /^((pnpm |npx )?sparsetune|echo) /.test(line) && !line.includes("--queue");

test.each(pages.filter(({ path }) => lines.some((one) => one.page === path && canRun(one))))(
  "the sparsetune commands of $path run, in order",
  ({ path }) => {
    const cwd = readersFolder(path);
    const env = { ...process.env, PATH: [join(cwd, "bin"), process.env.PATH].join(delimiter) };
    for (const { line } of lines.filter((one) => one.page === path && canRun(one))) {
      const { status, stderr } = spawnSync("sh", ["-c", line.replace(/^(pnpm|npx) /, "")], {
        cwd,
        env,
        encoding: "utf8",
      });
      expect(status === 0 ? line : `${line}: ${stderr}`).toBe(line);
    }
  },
);

const helps = new Map();
function helpOf(...args) {
  if (!helps.has(args.join()))
    helps.set(args.join(), spawnSync(process.execPath, [...args, "--help"], { cwd: ROOT, encoding: "utf8" }).stdout);
  return helps.get(args.join());
}

test.each(lines.filter((one) => /^(pnpm|sparsetune) /.test(one.line) && !canRun(one)))(
  "$place: $line names a real command and options",
  ({ line }) => {
    const [tool, name, ...words] = line.split(" -- ")[0].split(/ +/);
    if (tool === "pnpm") expect(["install", ...Object.keys(scripts)]).toContain(name);
    const program = tool === "pnpm" ? scripts[name]?.match(/node (\S+)$/)?.[1] : CLI;
    const options = words.filter((word) => word.startsWith("--"));
    if (!program || options.length === 0 || !existsSync(join(tool === "pnpm" ? ROOT : "", program))) return;
    for (const option of options) expect(tool === "pnpm" ? helpOf(program) : helpOf(program, name)).toContain(option);
  },
);
