import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { machine } from "node:os";
import { delimiter, join } from "node:path";
import { FILES } from "../api";

export type Paths = Record<keyof (typeof FILES)[13], string[]>;

const PYTHON_FOLDERS = "import nvidia; print(*nvidia.__path__, sep='\\n')";

/** The first installation that has every file of one major version, the newest that the driver supports. */
export function findLibraries(driverMajor: number): Paths {
  const majors = ([13, 12] as const).filter((major) => major <= driverMajor);
  if (majors.length === 0) {
    throw new Error(`The cuda engine needs CUDA 12 or 13, and the NVIDIA driver supports ${driverMajor}. Update it`);
  }
  const searched: string[] = [];
  for (const folders of installations()) {
    const present = folders.filter((folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory());
    searched.push(...present);
    for (const major of majors) {
      const found = Object.entries<readonly string[]>(FILES[major]).map(([name, files]) => [
        name,
        files.map((file) => findFile(foldersFor(present, major), file)),
      ]);
      if (found.flat(2).every(Boolean)) return Object.fromEntries(found);
    }
  }
  throw new Error(
    `The cuda engine needs NVRTC, cuBLAS and cuSOLVER of CUDA ${majors.join(" or ")}. Install NVIDIA's CUDA Toolkit, ` +
      `conda-forge's cuda-nvrtc, libcublas and libcusolver, or Python's nvidia packages. Set SPARSETUNE_CUDA to its ` +
      `folder if it is not one of these: ${searched.join(", ") || "(none exists)"}`,
  );
}

/** Each is a list of folders, since libraries from two installations may not work together. */
function* installations(): Generator<string[]> {
  const { SPARSETUNE_CUDA, LD_LIBRARY_PATH = "", CUDA_HOME, CUDA_PATH, CONDA_PREFIX } = process.env;
  if (SPARSETUNE_CUDA) {
    yield foldersUnder(SPARSETUNE_CUDA);
    return;
  }
  yield LD_LIBRARY_PATH.split(delimiter).filter(Boolean);
  for (const root of [CUDA_HOME, CUDA_PATH, CONDA_PREFIX, "/usr/local/cuda"]) {
    if (root) yield [join(root, "lib64"), join(root, "lib")];
  }
  yield [`/usr/lib/${machine()}-linux-gnu`, "/usr/lib64"];
  for (const python of ["python3", "python"]) {
    const { stdout } = spawnSync(python, ["-c", PYTHON_FOLDERS], { encoding: "utf8" });
    yield (stdout ?? "").split("\n").filter(Boolean).flatMap(foldersUnder);
  }
}

/** For a toolkit or a conda environment, and for Python's `nvidia` folder, which has a `lib` for each package. */
function foldersUnder(root: string): string[] {
  if (!existsSync(root)) return [];
  return [
    root,
    join(root, "lib64"),
    join(root, "lib"),
    ...readdirSync(root).map((name) => join(root, name, "lib")),
  ].filter(existsSync);
}

/** Python keeps all of CUDA 13 in `cu13`, and one of its files has the same name as CUDA 12's. */
function foldersFor(folders: readonly string[], major: number): string[] {
  const own = folders.filter((folder) => folder.endsWith(`/cu${major}/lib`));
  return [...own, ...folders.filter((folder) => !/\/cu\d+\/lib$/.test(folder))];
}

function findFile(folders: readonly string[], file: string): string | undefined {
  for (const folder of folders) {
    const match = readdirSync(folder).find((name) => (file.endsWith(".") ? name.startsWith(file) : name === file));
    if (match) return join(folder, match);
  }
  return undefined;
}
