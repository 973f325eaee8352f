import { setPool } from "./driver/parallel";
import { workerPool } from "./node/pool";

setPool(workerPool());

export * from "./index";
