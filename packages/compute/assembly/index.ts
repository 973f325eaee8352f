import { gemm } from "@sparsetune/linalg/assembly/gemm";
import { multiplyBlocks, multiplyPanels, multiplyRows, packPanels } from "@sparsetune/linalg/assembly/panels";
import { Pass, spread } from "./chain";
import { Instruction } from "./instruction";
import { map } from "./map";
import { INSTRUCTION_WORDS, Kernel } from "./opcodes";
import { posteriorAdjoint, posteriorByColumns, posteriorByRows } from "./posterior";
import { columnSum, rowInnerProduct, rowSum, rowSumOfLogs } from "./reduce";

/** The first address that the kernels leave to their caller. */
export const heapBase = __heap_base;

/** Runs `count` instructions, `times` times over. */
export function float64(code: usize, count: i32, times: i32): void {
  for (; times > 0; times--) run<f64>(code, count);
}

export function float32(code: usize, count: i32, times: i32): void {
  for (; times > 0; times--) run<f32>(code, count);
}

function run<T>(code: usize, count: i32): void {
  for (; count > 0; count--, code += 4 * INSTRUCTION_WORDS) {
    const task = changetype<Instruction>(code);
    switch (task.kernel) {
      case Kernel.Map:
        map<T>(changetype<Pass>(code));
        break;
      case Kernel.Spread:
        spread<T>(task);
        break;
      case Kernel.RowSum:
        rowSum<T>(task);
        break;
      case Kernel.RowInnerProduct:
        rowInnerProduct<T>(task);
        break;
      case Kernel.RowSumOfLogs:
        rowSumOfLogs<T>(task);
        break;
      case Kernel.ColumnSum:
        columnSum<T>(task);
        break;
      case Kernel.Matmul:
        matmul<T>(task);
        break;
      case Kernel.PackPanels:
        packPanels<T>(task.detail1 !== 0, task.rows, task.columns, task.a, task.detail0, task.out);
        break;
      case Kernel.MultiplyPanels:
        multiplyPanels<T>(task.rows, task.columns, task.aColumns, task.a, task.b, task.out);
        break;
      case Kernel.MultiplyRows:
        multiplyRows<T>(task.rows, task.columns, task.aColumns, task.a, task.b, task.out);
        break;
      case Kernel.MultiplyBlocks:
        multiplyBlocks<T>(task.rows, task.columns, task.aColumns, task.a, task.b, task.detail0, task.out);
        break;
      case Kernel.PosteriorByColumns:
        posteriorByColumns<T>(task);
        break;
      case Kernel.PosteriorByRows:
        posteriorByRows<T>(task);
        break;
      case Kernel.PosteriorAdjoint:
        posteriorAdjoint<T>(task);
        break;
    }
  }
}

function matmul<T>(task: Instruction): void {
  const transposeA = task.detail0 !== 0;
  const transposeB = task.detail1 !== 0;
  const depth = transposeA ? task.aRows : task.aColumns;
  const n = task.columns;
  gemm<T>(
    transposeA,
    transposeB,
    task.rows,
    n,
    depth,
    1,
    task.a,
    task.aColumns,
    task.b,
    task.bColumns,
    false,
    task.out,
    n,
  );
}
