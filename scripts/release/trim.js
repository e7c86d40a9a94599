// Takes exports out of a built module, along with all the code that only they reach.

import { readFileSync } from "node:fs";
import binaryen from "binaryen";

const { Features } = binaryen;
/** Those that Rust's wasm target turns on. With any more, the output could use them too. */
const FEATURES =
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.CallIndirectOverlong |
  Features.Multivalue |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.ReferenceTypes |
  Features.SignExt;

/** What wasm-bindgen's glue needs, whichever exports it is used for. */
const PLUMBING = /^(memory$|__(?!wbg_\w+_free$))/;

/**
 * @param {string} wasm Its path.
 * @param {(name: string) => boolean} isWanted A class's exports have its name in lower case.
 */
export function trimmed(wasm, isWanted) {
  const module = binaryen.readBinary(readFileSync(wasm));
  module.setFeatures(FEATURES);
  const names = Array.from(
    { length: module.getNumExports() },
    (_, place) => binaryen.getExportInfo(module.getExportByIndex(place)).name,
  );
  for (const name of names) if (!PLUMBING.test(name) && !isWanted(name)) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements"]);
  const bytes = Buffer.from(module.emitBinary());
  module.dispose();
  return bytes;
}
