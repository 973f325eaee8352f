import { setLoader } from "./choose";
import { loadEngine } from "./node/load-engine";

setLoader(loadEngine);

export * from "./index";
