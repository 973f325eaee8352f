/** tsup's `dts` option. It checks no types, since `pnpm typecheck` does. */
export const declarations = (...entry) => ({ entry, compilerOptions: { noCheck: true } });
