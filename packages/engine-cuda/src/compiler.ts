import { type Calls, text, wide } from "./bind";

/** Machine code for one architecture, such as "sm_90". Unlike PTX, it loads on a driver older than NVRTC. */
export function compile(nvrtc: Calls<"nvrtc">, source: string, architecture: string): Uint8Array {
  const program = wide((out) => nvrtc.nvrtcCreateProgram(out, source, "sparsetune.cu", 0, null, null));
  try {
    nvrtc.nvrtcCompileProgram(program, 1, [`--gpu-architecture=${architecture}`]);
    const code = new Uint8Array(Number(wide((out) => nvrtc.nvrtcGetCUBINSize(program, out))));
    nvrtc.nvrtcGetCUBIN(program, code);
    return code;
  } catch (cause) {
    const bytes = Number(wide((out) => nvrtc.nvrtcGetProgramLogSize(program, out)));
    const log = text(bytes + 1, (out) => nvrtc.nvrtcGetProgramLog(program, out));
    throw new Error(`NVRTC cannot compile for ${architecture}: ${log.trim() || (cause as Error).message}`, { cause });
  } finally {
    nvrtc.nvrtcDestroyProgram(BigUint64Array.of(program));
  }
}
