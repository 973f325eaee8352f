// npm runs this twice for a git install, and never runs prepack. pnpm runs it after every install in a clone.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isPnpmInstall, ROOT } from "./workspace.js";

if (!isPnpmInstall() && !existsSync(join(ROOT, "dist"))) await import("./bundle.js");
