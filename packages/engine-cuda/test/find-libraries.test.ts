import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import koffi from "koffi";
import { cudaEngine } from "../src";
import { FILES } from "../src/api";
import { findLibraries } from "../src/node/find-libraries";

const root = mkdtempSync(join(tmpdir(), "sparsetune-"));
afterAll(() => rmSync(root, { recursive: true }));

function install(name, major, folderOf, without = "nothing") {
  for (const file of Object.values(FILES[major])
    .flat()
    .filter((file) => !file.includes(without))) {
    const path = join(root, name, folderOf(file), file.endsWith(".") ? `${file}4` : file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "");
  }
  process.env.SPARSETUNE_CUDA = join(root, name);
}
const found = (driver) => findLibraries(driver).nvrtc.map((path) => relative(root, path));

test("Python's packages give the newest version that the driver supports", () => {
  install("nvidia", 12, (file) => `${file.match(/lib([a-z]+)/)[1]}/lib`);
  install("nvidia", 13, () => "cu13/lib");
  expect(found(14)).toEqual(["nvidia/cu13/lib/libnvrtc-builtins.so.13.4", "nvidia/cu13/lib/libnvrtc.so.13"]);
  expect(findLibraries(12).cusolver.join()).not.toContain("cu13");
  expect(found(12)).toEqual(["nvidia/nvrtc/lib/libnvrtc-builtins.so.12.4", "nvidia/nvrtc/lib/libnvrtc.so.12"]);
});

test("whatever is missing is named, with what to install", () => {
  install("toolkit", 13, () => "lib64", "cusolver");
  expect(() => findLibraries(13)).toThrow(/cuSOLVER of CUDA 13 or 12. Install .*toolkit\/lib64/);
  expect(() => findLibraries(11)).toThrow("the NVIDIA driver supports 11. Update it");
  const { load } = koffi;
  jest.spyOn(koffi, "load").mockImplementation((path) => {
    if (path !== "libcuda.so.1") return load(path);
    throw new Error("No such file");
  });
  expect(() => cudaEngine()).toThrow(/an NVIDIA GPU and its driver.*Install the driver.*libcuda.so.1: No such file/);
});
