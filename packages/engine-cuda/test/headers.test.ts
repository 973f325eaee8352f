import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import koffi from "koffi";
import { CONSTANTS, FILES, FUNCTIONS, STATUS_NAMERS } from "../src/api";
import { toolkits } from "./toolkits";

const PRELUDE = `
#include <string>
#include <string_view>
#include <type_traits>
#include <cuda.h>
#include <nvrtc.h>
#include <cublas_v2.h>
#include <cusolverDn.h>
#define TEXT(name) #name
#define EXPANDED(name) std::string_view(TEXT(name))
template <class T> constexpr char kind() {
  if constexpr (std::is_same_v<T, const char *>) return 's';
  else if constexpr (std::is_same_v<T, const char *const *>) return 'S';
  else if constexpr (std::is_pointer_v<T>) return 'p';
  else if constexpr (std::is_enum_v<T>) return sizeof(T) == 4 ? 'i' : '?';
  else if constexpr (std::is_integral_v<T>) return (std::is_signed_v<T> ? "?b??i???l" : "?B??I???L")[sizeof(T)];
  else return '?';
}
template <class R, class... A> constexpr bool matches(R (*)(A...), std::string_view wanted) {
  const char actual[] = {kind<R>(), kind<A>()...};
  if (wanted.size() != sizeof actual) return false;
  for (size_t i = 0; i < sizeof actual; i++) if (actual[i] != wanted[i] && !(actual[i] == 'S' && wanted[i] == 'p')) return false;
  return true;
}
`;
const LETTERS = { string: "s", strings: "S", pointer: "p", int: "i", uint: "I", int64: "l", uint64: "L", uint8: "B" };

/** The name without its version must be the header's macro for this very symbol. */
const checksOf = (symbol, letters) => [
  `static_assert(matches(${symbol}, "${letters}"), "the signature of ${symbol}");`,
  `static_assert(EXPANDED(${symbol.replace(/_v\d$/, "")}) == "${symbol}", "the version of ${symbol}");`,
];

for (const toolkit of toolkits) {
  const target = join(toolkit, "targets", readdirSync(join(toolkit, "targets"))[0]);
  const header = readFileSync(join(target, "include", "cuda.h"), "utf8");
  const major = Math.floor(header.match(/#define CUDA_VERSION (\d+)/)[1] / 1000);
  const stub = (name) => join(target, "lib", "stubs", `lib${name}.so`);

  function complaints(checks) {
    const flags = ["-std=c++17", "-fsyntax-only", "-w", "-I", join(target, "include"), "-x", "c++", "-"];
    const { stderr } = spawnSync("c++", flags, { input: [PRELUDE, ...checks].join("\n"), encoding: "utf8" });
    return stderr.match(/(?<=error: ).*/g) ?? [];
  }

  describe(`CUDA ${major}`, () => {
    test("every signature, versioned symbol and constant is the headers' own, and a wrong one would be seen", () => {
      const functions = Object.values(FUNCTIONS).flatMap(Object.entries);
      const checks = [
        ...functions.flatMap(([symbol, kinds]) =>
          checksOf(
            symbol,
            `i${kinds
              .split(" ")
              .map((kind) => LETTERS[kind])
              .join("")}`,
          ),
        ),
        ...Object.values(STATUS_NAMERS).flatMap((symbol) => checksOf(symbol, "si")),
        ...Object.entries(CONSTANTS).map(([name, value]) => `static_assert(${name} == ${value}, "${name}");`),
        ...checksOf("cuMemAlloc", "ipI"),
      ];
      expect(complaints(checks)).toEqual([
        expect.stringContaining("the signature of cuMemAlloc"),
        expect.stringContaining("the version of cuMemAlloc"),
      ]);
    });

    test.each(Object.keys(FUNCTIONS))("NVIDIA's %s has the expected file name, and exports every symbol", (name) => {
      expect(readFileSync(stub(name)).includes(`${FILES[major][name]?.at(-1) ?? "libcuda.so.1"}\0`)).toBe(true);
      const library = koffi.load(stub(name));
      for (const symbol of Object.keys(FUNCTIONS[name])) expect(() => library.func(symbol, "int", [])).not.toThrow();
    });
  });
}
