import { spawnSync } from "node:child_process";
import { blocksOf } from "./pages";

test.each(blocksOf("js"))("the program at $place runs", ({ content, needs }) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    input: content,
    encoding: "utf8",
  });
  if (needs && status !== 0) expect(stderr).toContain(`The ${needs} engine needs`);
  else {
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(/\S/);
    expect(stdout).not.toMatch(/NaN|undefined/);
  }
});

test.each(blocksOf("json"))("each line or the whole of the JSON at $place parses", ({ content }) => {
  const documents = content.split(/(?<=^\{.*\})\n(?=\{)/m);
  expect(documents.map((text) => typeof JSON.parse(text))).not.toContain("string");
});
