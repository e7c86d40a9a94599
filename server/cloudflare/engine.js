// The release's build replaces this with a module that has loaded the wasm.

export { InternalRoom } from "../../pkg/draw_poker.js";
