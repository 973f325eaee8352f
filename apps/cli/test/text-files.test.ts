import { gzipSync } from "node:zlib";
import { toArrays } from "@sparsetune/linalg";
import fc from "fast-check";
import { readArray, readTable } from "../src/files/read";
import { scanNumber } from "../src/files/text/digits";
import { parseNumber } from "../src/files/text/numbers";
import { useFolder } from "./shell";

const { write } = useFolder();
const table = (content, request = {}, options = {}) =>
  readTable(write("data.csv", content), { wanted: ["y"], allBut: [], ...request }, options);
const array = async (content, role = "A", options = {}) =>
  toArrays((await readArray(write("data.csv", content), role, options)).re);

const CLEAN = "a,b,y\n1.5,-2,1000.25\n0.25,4,7\n3,5,8\n";
const VALUES = [
  [1.5, -2, 1000.25],
  [0.25, 4, 7],
  [3, 5, 8],
];
const european = CLEAN.replaceAll(",", ";").replaceAll(".", ",");

test.each(
  Object.entries({
    "as it is": CLEAN,
    "a byte-order mark and CRLF": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
    "mixed line ends, and none at the end": CLEAN.replace("\n", "\r").replace("\n", "\r\n").trim(),
    "UTF-16 with tabs": Buffer.from(`\uFEFF${CLEAN.replaceAll(",", "\t")}`, "utf16le"),
    gzip: gzipSync(CLEAN),
    "decimal commas": european,
    "decimal commas with tabs": european.replaceAll(";", "\t"),
    "decimal commas in quotes": european.replace(/[^;\n]+/g, '"$&"').replaceAll(";", ","),
    "grouped thousands": european.replace("1000", "1.000"),
    "thousands in quotes": CLEAN.replace("1000.25", '"1,000.25"'),
    "blank rows": `\n${CLEAN.replaceAll("\n", "\n,,\n  \n")}`,
    "a title and details": `Sales, by region,\nExported;2024\nRows,3\n\n${CLEAN}`,
    "a padded title": `Messung 1;;\n;;\n${european}`,
    "a row of units": CLEAN.replace("\n", "\nm,kg,s\n"),
    "a row of groups": `in,in,out\n${CLEAN}`,
    "quoted, oddly cased names": CLEAN.replace("a,b,y", '"A", "B" , Y '),
    "trailing delimiters": CLEAN.replaceAll("\n", ",\n"),
    "aligned with spaces": CLEAN.replaceAll(",", "   ").replace(/^(?=.)/gm, " "),
    "NumPy's header, and a comment": `# ${CLEAN.replaceAll(",", " ").replace("7\n", "7\n# checked\n")}`,
    "pandas's index": ",a,b,y\n0,1.5,-2,1000.25\n1,0.25,4,7\n2,3,5,8\n",
    "R's row names": '"a" "b" "y"\n"1" 1.5 -2 1000.25\n"2" 0.25 4 7\n"3" 3 5 8\n',
    "R's row names between tabs": '"a"\t"b"\t"y"\n"1"\t1.5\t-2\t1000.25\n"2"\t0.25\t4\t7\n"3"\t3\t5\t8\n',
    "a year for a title": `2024,,\n,,\n${CLEAN}`,
    "other spellings": CLEAN.replace("-2", "−2").replace("1.5", "+15D-1").replace("0.25,4", ".25,4."),
  }),
)("a table reads the same with %s", async (_, content) => {
  const { re, names } = await table(content);
  expect(toArrays(re)).toEqual(VALUES);
  expect(names.map((name) => name.toLowerCase())).toEqual(["a", "b", "y"]);
});

test.each([
  ["an empty cell", CLEAN.replace("4", ""), /row 3, column 2 \("b"\) has no value/],
  ["a missing value in the first row", CLEAN.replace("1.5", "#N/A"), /row 2, column 1 \("a"\) has no value/],
  ["text in the first row", "a,y\nabc,3\n1,2\n3,4\n", /row 2, column 1 \("a"\) holds "abc"/],
  ["a text column", "id,a,y\nAnn Lee,1,2\nBo,2,3\n", /row 2, column 1 \("id"\) holds "Ann Lee"/],
  ["a first row with no values", "a,b,y\nNA,,NA\n1,2,3\n4,5,6\n", /row 2, column 1 \("a"\) has no value/],
  ["decimal commas between commas", "a,b,y\n1,5,2,3\n2,5,4,5\n", /header has 3 names, but its rows have 4 cells/],
  ["a space in a name, between spaces", "floor area y\n1 2\n3 4\n", /header has 3 names, but its rows have 2 cells/],
  ["hexadecimal", CLEAN.replace("4", "0x10"), /holds "0x10"/],
  ["infinity", CLEAN.replace("4", "1e999"), /holds "1e999", which is not a finite number/],
  ["a long row", CLEAN.replace("4", "4,4"), /row 3 has 4 cells, and the table has 3 columns/],
  ["a short row", CLEAN.replace("4,", ""), /row 3 has 2 cells/],
  ["an open quotation mark", CLEAN.replace("4", '"4'), /row 3 has a quotation mark that is not closed/],
  ["a title that starts with a quotation", `"Best" run\n${CLEAN}`, /row 1 has a quotation mark/],
  ["two decimal marks", european.replace("3;5", "3.5;5"), /holds "3.5", but the decimal mark is a comma/],
  ["an ambiguous mark", "a;y\n1.234;5\n2.500;6\n", /"1.234" may mark decimals or thousands.*--decimal/],
  ["a repeated name", CLEAN.replace("b", "a"), /columns 1 and 2 are both called "a"/],
  ["no target", CLEAN.replace("y", "z"), /no column "y". Its columns are "a", "b", "z"/],
  ["only a header", "a,b,y\n", /no rows of numbers/],
  ["nothing", "", /is empty/],
  ["another encoding", Buffer.from(CLEAN.replace("a", "Größe"), "latin1"), /--encoding windows-1252/],
  ["binary data", Buffer.from([1, 0, 2, 0, 200]), /it is not text/],
  ["a MATLAB file", "MATLAB 5.0 MAT-file, Platform: GLNXA64\0\0", /writematrix/],
])("%s is refused with its cause", (_, content, message) => expect(table(content)).rejects.toThrow(message));

test("options settle what a file leaves open", async () => {
  expect((await table("a;y\n1.234;5\n", {}, { decimal: "comma" })).re.data[0]).toBe(1234);
  const { names } = await table(
    Buffer.from("Größe €,y\n1,2\n".replace("€", "\x80"), "latin1"),
    {},
    { encoding: "windows-1252" },
  );
  expect(names[0]).toBe("Größe €");
});

test("dropped columns may hold anything, and incomplete rows can be skipped", async () => {
  const content = 'id,a,y\n"Lee, Ann\nsenior",TRUE,2\n#2,NA,3\nx;y,false,4\n';
  const { re, incomplete, copied } = await table(content, { allBut: ["ID"], copy: ["id"], skipIncomplete: true });
  expect(toArrays(re)).toEqual([
    [1, 2],
    [0, 4],
  ]);
  expect({ incomplete, copied }).toEqual({ incomplete: [1], copied: [["Lee, Ann\nsenior", "#2", "x;y"]] });
  await expect(table("id,a,y\np,1,2\nq,2,3\nTotal,3,5\n", { allBut: ["id"] })).rejects.toThrow(
    /row 4 is labelled "Total"/,
  );
});

test("names may be numbers, and a table may have none", async () => {
  expect((await table("900,902,904,y\n1,2,3,4\n5,6,7,8\n")).names).toEqual(["900", "902", "904", "y"]);
  expect((await table("1,2\n3,4\n", { wanted: ["column1"] })).names).toEqual(["column2", "column1"]);
});

test("rows, quoted line breaks and a late decimal comma carry across the blocks of a long file", async () => {
  const rows = Array.from({ length: 40_000 }, (_, i) => `"a\r\nb";${i};${i < 39_000 ? i : `${i},5`}\r\n`);
  const content = `note;a;y\r\n${rows.join("")}`;
  const { re } = await table(content, { allBut: ["note"] });
  expect(toArrays(re).every(([a, y], i) => a === i && y === (i < 39_000 ? i : i + 0.5))).toBe(true);
  expect(re.rows).toBe(40_000);
  await expect(table(`${content}c;oops;1\r\n`, { allBut: ["note"] })).rejects.toThrow(/row 40002, column 2/);
});

test.each([
  ["1,1\n1,2\n", "A", "1 1|1 2"],
  ["My matrix\n1, 2\n3, 4\n", "A", "1 2|3 4"],
  ["first,second\n1,2\n3,4\n", "y", "1 2|3 4"],
  [",0,1\n0,5,6\n1,7,8\n", "A", "5 6|7 8"],
  ["0,1\n0.5,6.5\n1.5,7\n", "A", "0.5 6.5|1.5 7"],
  ["0,1,2,3\n1,0,0,1\n", "A", "1 0 0 1"],
  ["a,b,c,d\n0,1,2,3\n1,0,0,1\n", "A", "0 1 2 3|1 0 0 1"],
  ["0,1\n1,0\n", "A", "0 1|1 0"],
  ["The matrix of the second run\n1 2\n3 4\n", "A", "1 2|3 4"],
  ["0,1,2\n0.5,1,0\n", "A", "0 1 2|0.5 1 0"],
  ['"","x"\n"1",0.5\n"2",-3\n"3",4\n', "y", "0.5|-3|4"],
  [",0\n0,0.5\n1,-3\n2,4\n", "y", "0.5|-3|4"],
  ['"x"\n"1" 0.5\n"2" -3\n"3" 4\n', "y", "0.5|-3|4"],
  ["V1\tV2\n1\t5\t6\n2\t7\t8\n3\t9\t0\n", "A", "5 6|7 8|9 0"],
  ["1,\n2,\n", "y", "1|2"],
  ["2,3\n", "y", "2 3"],
  ["7\n", "y", "7"],
  ["y\n1,5\n2\n", "y", "1.5|2"],
  ["1,05\n-2,5\n", "y", "1.05|-2.5"],
  ["1,5 2,5\n3,5 4\n", "A", "1.5 2.5|3.5 4"],
])("the array %j, as %s, is %s", async (content, role, expected) => {
  expect((await array(content, role)).map((row) => row.join(" ")).join("|")).toBe(expected);
});

test("an array's first row is not taken for a header when it lacks a value", async () => {
  await expect(array("1,NA,3\n4,5,6\n7,8,9\n")).rejects.toThrow(/row 1, column 2 has no value/);
  await expect(array("(1),(2)\n4,5\n7,8\n")).rejects.toThrow(/row 1, column 1 holds "\(1\)"/);
  await expect(array("NaN\n1\n2\n", "y")).rejects.toThrow(/row 1, column 1 has no value/);
  await expect(array("y\n1,5\n2,5\n3,5,5\n", "y")).rejects.toThrow(/row/);
  await expect(array("1,5\n2,5\n", "y")).rejects.toThrow(/may be two numbers, or one with a decimal comma/);
});

test("complex numbers are read as NumPy and MATLAB write them", async () => {
  const { re, im } = await readArray(write("c.txt", " (1e-1+2.5e+0j), 3\n-1 - 2i,4j\n"), "A", {});
  expect([[...re.data], [...im.data]]).toEqual([
    [0.1, 3, -1, 0],
    [2.5, 0, -2, 4],
  ]);
});

test("every decimal is rounded exactly as Number() rounds it", () => {
  const decimals = fc.stringMatching(/^-?\d{1,12}(\.\d{0,14})?$/);
  fc.assert(
    fc.property(decimals, (text) => {
      expect([parseNumber(text, "point"), parseNumber(text.replace(".", ","), "comma")]).toEqual([+text, +text]);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("numbers that are read in place are rounded as Number() rounds them, at ties too", () => {
  const decimals = fc.oneof(
    fc.stringMatching(/^-?\d{1,12}(\.\d{0,14})?([eE][-+]?\d{1,2})?$/),
    fc.double({ min: -1e3, max: 1e3, noNaN: true }).map((value) => value.toExponential(18)),
    fc.bigInt(2n ** 52n, 2n ** 55n).chain((whole) => fc.constantFrom(`${whole}`, `${whole}.5`, `${whole}.501`)),
  );
  const values = new Float64Array(1);
  fc.assert(
    fc.property(
      decimals,
      (text) => scanNumber(Buffer.from(text), 0, 46, values, 0) === text.length && Object.is(values[0], +text),
    ),
    { seed: 1, numRuns: 10_000 },
  );
});

describe("a long table", () => {
  const rows = Array.from({ length: 12_000 }, (_, i) => [Math.sin(i), i / 7, 1e-7 * Math.cos(i)]);
  const lines = rows.map(([a, b, y], i) => `éĬ${i},${a},${b},${y}`);
  const withLine = (line: string) => `id,a,b,y\n${lines.toSpliced(10_000, 0, line).join("\n")}\n`;
  const plain = withLine("#1 is a comment");

  test("keeps every digit of signed numbers in padded columns, and notices a short row", async () => {
    const cell = (value) => `${value < 0 ? "" : "+"}${value}`.padStart(26);
    const padded = rows.map((row, i) => row.map(cell).join(i === 9000 ? "\t" : " "));
    const { data } = (await table(`a b y\n${padded.join(" \n")}\n`)).re;
    expect([...data]).toEqual(rows.flat());
    await expect(table(`a b y\n${padded.with(10_000, "1 2 ").join("\n")}\n`)).rejects.toThrow(/row 10002/i);
  });

  test.each([
    ["plain", plain],
    ["quoted", plain.replace(/[^,\n]+/g, '"$&"')],
    ["with decimal commas", plain.replaceAll(",", ";").replaceAll(".", ",")],
    ["with a row that is commented out", withLine("# a,1,2,3")],
  ])("keeps every digit: %s", async (_, content) => {
    const { data } = (await table(content, { allBut: ["id"] })).re;
    expect(Buffer.from(data.buffer).equals(Buffer.from(Float64Array.from(rows.flat()).buffer))).toBe(true);
  });

  test.each([
    ["p,1,,3", /row 10002, column 3 \("b"\) has no value/],
    ["p,1,2.5.1,3", /row 10002, column 3/],
    ["p,1,1e999,3", /row 10002, column 3/],
    ["p,1,2,3,4", /row 10002 has 5 cells/],
    ["p,1,2", /row 10002 has 3 cells/],
  ])("names the row of %s", (line, message) =>
    expect(table(withLine(line), { allBut: ["id"] })).rejects.toThrow(message),
  );

  test("may not end in a total", () =>
    expect(table(`${plain}Total,1,2,3\n\n`, { allBut: ["id"] })).rejects.toThrow(/labelled "Total"/));
});
