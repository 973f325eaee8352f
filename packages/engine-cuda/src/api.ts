// Every function and constant of NVIDIA's that the engine uses. A test checks this file against their headers.

const gemm = "pointer int int int int int pointer pointer int pointer int pointer pointer int";

/** The kinds of each function's parameters. All return a status, which is zero for success. */
export const FUNCTIONS = {
  cuda: {
    cuInit: "uint",
    cuGetErrorName: "int pointer",
    cuDriverGetVersion: "pointer",
    cuDeviceGet: "pointer int",
    cuDeviceGetName: "pointer int int",
    cuDeviceGetAttribute: "pointer int int",
    cuDeviceTotalMem_v2: "pointer int",
    cuDevicePrimaryCtxRetain: "pointer int",
    cuCtxSetCurrent: "pointer",
    cuStreamCreate: "pointer uint",
    cuStreamSynchronize: "pointer",
    cuMemAlloc_v2: "pointer uint64",
    cuMemFree_v2: "uint64",
    cuMemsetD8Async: "uint64 uint8 uint64 pointer",
    cuMemcpyHtoDAsync_v2: "uint64 pointer uint64 pointer",
    cuMemcpyDtoHAsync_v2: "pointer uint64 uint64 pointer",
    cuModuleLoadData: "pointer pointer",
    cuModuleGetFunction: "pointer pointer string",
    cuLaunchKernel: "pointer uint uint uint uint uint uint uint pointer pointer pointer",
    cuStreamBeginCapture_v2: "pointer int",
    cuStreamEndCapture: "pointer pointer",
    cuGraphInstantiateWithFlags: "pointer pointer uint64",
    cuGraphLaunch: "pointer pointer",
    cuGraphDestroy: "pointer",
    cuGraphExecDestroy: "pointer",
  },
  nvrtc: {
    nvrtcCreateProgram: "pointer string string int pointer pointer",
    nvrtcCompileProgram: "pointer int strings",
    nvrtcGetProgramLogSize: "pointer pointer",
    nvrtcGetProgramLog: "pointer pointer",
    nvrtcGetCUBINSize: "pointer pointer",
    nvrtcGetCUBIN: "pointer pointer",
    nvrtcDestroyProgram: "pointer",
  },
  cublas: {
    cublasCreate_v2: "pointer",
    cublasSetStream_v2: "pointer pointer",
    cublasSetWorkspace_v2: "pointer pointer uint64",
    cublasSgemm_v2: gemm,
    cublasDgemm_v2: gemm,
    cublasDgemmStridedBatched:
      "pointer int int int int int pointer pointer int int64 pointer int int64 pointer pointer int int64 int",
    cublasDtrsmBatched: "pointer int int int int int int pointer pointer int pointer int int",
  },
  cusolver: {
    cusolverDnCreate: "pointer",
    cusolverDnSetStream: "pointer pointer",
    cusolverDnDpotrfBatched: "pointer int int pointer int pointer int",
  },
} as const;

export type Library = keyof typeof FUNCTIONS;

/** The function of each library that names its statuses. cuSOLVER has none, and the driver's is above. */
export const STATUS_NAMERS = { nvrtc: "nvrtcGetErrorString", cublas: "cublasGetStatusName" } as const;

export const CONSTANTS = {
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: 75,
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: 76,
  CU_STREAM_NON_BLOCKING: 1,
  CU_STREAM_CAPTURE_MODE_RELAXED: 2,
  CUBLAS_OP_N: 0,
  CUBLAS_OP_T: 1,
  CUBLAS_FILL_MODE_LOWER: 0,
  CUBLAS_SIDE_LEFT: 0,
  CUBLAS_DIAG_NON_UNIT: 0,
} as const;

/**
 * The files of each major version, in the order that they need each other. Python's packages do not say where their
 * dependencies are, so those are loaded first. An entry that ends in a dot stands for any minor version.
 */
export const FILES = {
  13: {
    nvrtc: ["libnvrtc-builtins.so.13.", "libnvrtc.so.13"],
    cublas: ["libcublasLt.so.13", "libcublas.so.13"],
    cusolver: ["libnvJitLink.so.13", "libcusparse.so.12", "libcusolver.so.12"],
  },
  12: {
    nvrtc: ["libnvrtc-builtins.so.12.", "libnvrtc.so.12"],
    cublas: ["libcublasLt.so.12", "libcublas.so.12"],
    cusolver: ["libnvJitLink.so.12", "libcusparse.so.12", "libcusolver.so.11"],
  },
} as const;
