// Installs each packed package, and the repository through git, into empty folders, and uses them there.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Package, publishedPackages, SCOPE } from "@sparsetune/bundle/workspace";
import { checkCommand } from "./command";
import { compileExamples, runExamples } from "./examples";
import { install, type Project, pack, snapshot, tarballOf, withDependencies } from "./install";
import { checkBrowserBuilds, checkRootManifest, checkTensorflowIsLeftOut, checkTogether } from "./joined";
import { lintTarball } from "./lint";
import { run } from "./run";
import { step } from "./step";

const { values } = parseArgs({ options: { keep: { type: "boolean" } } });
const packages = publishedPackages();
const work = mkdtempSync(join(tmpdir(), "sparsetune-install-"));

async function checkGitInstall(): Promise<void> {
  const project: Project = { folder: join(work, "git"), prefix: "sparsetune/", packages };
  if (!(await step("git: installs", async () => install(project, [await snapshot(work)])))) return;
  await Promise.all([
    step("git: examples compile", () => compileExamples(work, [project])).then((passed) =>
      Promise.all([
        passed && step("git: examples run", () => runExamples(project)),
        passed && step("git: browser builds", () => checkBrowserBuilds(project)),
      ]),
    ),
    step("git: the command", () => checkCommand(project)),
    step("git: shared state, threads and engines", () => checkTogether(project)),
    step("git: TensorFlow is left out", () => checkTensorflowIsLeftOut(project)),
    step("git: publint and types", async () => {
      await run(project.folder, "tar", "-czf", "sparsetune.tgz", "-C", "node_modules", "sparsetune");
      await lintTarball(join(project.folder, "sparsetune.tgz"));
    }),
  ]);
}

async function installAlone(target: Package): Promise<Project[]> {
  const project: Project = { folder: join(work, target.name), prefix: SCOPE, packages: [target] };
  const args = withDependencies(target, packages).map((needed) => tarballOf(work, needed));
  // Were TensorFlow to become a dependency, its script would download from outside the registry.
  if (target.name === "engine-tensorflow") args.push("--ignore-scripts");
  if (!(await step(`${target.name}: installs`, () => install(project, args)))) return [];
  if (target.name === "cli") await step("cli: the command", () => checkCommand(project));
  if (target.name === "engine-tensorflow")
    await step("engine-tensorflow: TensorFlow is left out", () => checkTensorflowIsLeftOut(project));
  return [project];
}

async function checkTarballs(): Promise<void> {
  if (!(await step("packages: pack", () => pack(work, packages)))) return;
  const projects = (await Promise.all(packages.map(installAlone))).flat();
  if (await step("packages: examples compile", () => compileExamples(work, projects)))
    await step("packages: examples run", () => Promise.all(projects.map(runExamples)));
  for (const target of packages)
    await step(`${target.name}: publint and types`, () => lintTarball(tarballOf(work, target)));
}

if (await step("the root's package.json agrees with the packages'", () => checkRootManifest(packages)))
  await Promise.all([checkGitInstall(), checkTarballs()]);

if (values.keep) console.log(`The projects are in ${work}`);
else rmSync(work, { recursive: true, force: true });
console.log(
  `${process.exitCode ? "Failed" : "Passed"} in ${process.uptime().toFixed(0)} s, on Node ${process.version}`,
);
