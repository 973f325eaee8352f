import { setSystemSearch } from "./backend/system";
import { findSystemBlas } from "./node/find-system";

setSystemSearch(findSystemBlas);

export * from "./index";
