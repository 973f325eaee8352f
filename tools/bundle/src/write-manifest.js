// What `pnpm bundle:manifest` runs.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { derivedFields } from "./manifest.js";
import { publishedPackages, ROOT, readManifest } from "./workspace.js";

const manifest = { ...readManifest(ROOT), ...derivedFields(publishedPackages()) };
writeFileSync(join(ROOT, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
