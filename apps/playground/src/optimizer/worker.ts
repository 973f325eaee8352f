import { expose } from "comlink";
import { runStudy } from "./study";

expose(runStudy);
