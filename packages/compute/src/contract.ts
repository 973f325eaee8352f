// The checks that every engine must pass. They need no test framework, so they also run where only Node does.
export { type Contract, demand, demandAgreement, relativeError } from "./contract/agreement";
export { machineContract } from "./contract/machines";
export { operationContract } from "./contract/operations";
