// The version is pinned: 1.6.0, the first with types, crashes Node 20 as it loads.
declare module "fs-native-extensions" {
  /** Takes the system's exclusive lock on an open file, or gives false if another holds it. */
  export function tryLock(descriptor: number): boolean;
}
