import { extname } from "node:path";

export type Format = "npy" | "npz" | "matrix-market" | "text";

/** Tells a format by its first bytes, and refuses those that must be exported first. */
export function formatOf(path: string, head: Buffer): Format {
  const start = head.toString("latin1", 0, 32);
  const extension = extname(path).toLowerCase();
  if (start.startsWith("\x93NUMPY")) return "npy";
  if (/%%MatrixMarket/i.test(start)) return "matrix-market";
  if (/^MATLAB \d\.\d MAT-file/.test(start) || extension === ".mat") {
    throw new Error(
      `MATLAB files are not read. Export each array in MATLAB with writematrix(A, "A.csv"), ` +
        `or in Python with numpy.save("A.npy", scipy.io.loadmat(FILE)["A"])`,
    );
  }
  if (start.startsWith("\xd0\xcf\x11\xe0") || (start.startsWith("PK") && /^\.(xls.?|ods|numbers)$/.test(extension))) {
    throw new Error("workbooks are not read. Save the sheet as CSV");
  }
  if (start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06")) return "npz";
  if (extension === ".npy" || extension === ".npz") throw new Error("it is damaged, or NumPy did not write it");
  return "text";
}
