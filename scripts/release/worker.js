// The rooms' Cloudflare Worker as one script, to lie beside the server's wasm.

import { bundle } from "./bundle.js";

/** @param {Pick<import("./bundle.js").Module, "glue">} module */
export async function cloudflareWorker({ glue }) {
  const engine = `import { initSync } from ${JSON.stringify(glue)};
    import module from "./draw_poker_bg.wasm";
    export { InternalRoom } from ${JSON.stringify(glue)};
    initSync({ module });`;
  const [script] = await bundle(
    {
      entryPoints: ["server/cloudflare/worker.js"],
      external: ["cloudflare:workers", "*.wasm"],
      minify: false,
    },
    { "server/cloudflare/engine.js": engine },
  );
  return script.text;
}
