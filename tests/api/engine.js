// The wasm build, loaded as a Node program would load it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { initSync } from "../../pkg/draw_poker.js";

export * from "../../pkg/draw_poker.js";

export const { memory, __wbindgen_externrefs: references } = initSync({
  module: readFileSync(new URL("../../pkg/draw_poker_bg.wasm", import.meta.url)),
});

export function assertRefused(call, code, message = /\w/) {
  assert.throws(call, (error) => {
    assert.equal(error.constructor, Error);
    assert.equal(error.code, code);
    assert.match(error.message, message);
    return true;
  });
}
