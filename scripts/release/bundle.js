// What the releases share: optimised wasm, bundled scripts and styles, and the page's markup.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { build, transform } from "esbuild";
import { root } from "../lib/project.js";
import { run, runTool } from "../lib/run.js";
import { TARGET, targetFolder } from "../lib/wasm.js";

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/**
 * Builds a module, and gives the path of its glue and of its wasm.
 * @param {string} name
 * @param {"release" | "small"} profile
 * @param {string[]} flags
 */
export function buildModule(name, profile, ...flags) {
  const folder = path.join(root, "node_modules", ".cache", "draw-poker", name);
  const wasm = path.join(folder, "draw_poker_bg.wasm");
  // Cargo skips link-time optimisation for a library that is also built as an rlib. The site needs
  // it for its size. A release build does without, and so is the one that pkg/ has already made.
  const compile = profile === "small" ? ["rustc", "--crate-type", "cdylib"] : ["build"];
  run("cargo", ...compile, "--lib", "--locked", "--target", TARGET, "--profile", profile, ...flags);
  const built = path.join(targetFolder(), TARGET, profile, "draw_poker.wasm");
  run("wasm-bindgen", "--target", "web", "--omit-default-module-path", "--out-dir", folder, built);
  if (profile === "small") runTool("wasm-opt", "-O1", wasm, "--output", wasm);
  return { glue: path.join(folder, "draw_poker.js"), wasm };
}

/** @typedef {ReturnType<typeof buildModule>} Module */

/**
 * Bundles, with some of the page's modules replaced by the source given for them.
 * @param {import("esbuild").BuildOptions} options
 * @param {Record<string, string>} replacements By path from the root.
 */
export async function bundle(options, replacements = {}) {
  /** @type {import("esbuild").Plugin} */
  const replace = {
    name: "replace",
    setup({ onLoad }) {
      onLoad({ filter: /\.js$/ }, ({ path: file }) => {
        const contents = replacements[path.relative(root, file).replaceAll(path.sep, "/")];
        return contents === undefined ? undefined : { contents };
      });
    },
  };
  const { outputFiles } = await build({
    absWorkingDir: root,
    bundle: true,
    charset: "utf8",
    format: "esm",
    minify: true,
    plugins: [replace],
    // In WebKit, two imports that wait on the same one can both fail.
    supported: { "top-level-await": false },
    target: BROWSERS,
    ...options,
    write: false,
  });
  return outputFiles;
}

/** Each worker's script, by the module that starts it. */
export const WORKERS = {
  "www/trainer/start-worker.js": "www/trainer/worker.js",
  "www/table/coach/start-worker.js": "www/table/coach/coach-worker.js",
};

/** The style sheets as two: the page's own with Play's, and the other screens'. */
export async function styles() {
  const linked = [...readPage().matchAll(/href="(.+\.css)"/g)].map(([, file]) =>
    path.normalize(file),
  );
  const files = readdirSync(path.join(root, "www"), { recursive: true, encoding: "utf8" });
  const sheets = files
    .filter((file) => file.endsWith(".css"))
    .map((file) => path.join("www", file));
  const all = [...new Set([...linked, ...sheets.sort()])];
  /** @param {string} file */
  const isFirst = (file) =>
    linked.includes(file) || path.dirname(file) === path.join("www", "play");
  /** @param {string[]} files */
  const joined = async (files) => {
    const source = files.map((file) => readFileSync(path.join(root, file))).join("\n");
    return (await transform(source, { loader: "css", minify: true, target: BROWSERS })).code;
  };
  return Promise.all([joined(all.filter(isFirst)), joined(all.filter((file) => !isFirst(file)))]);
}

const readPage = () => readFileSync(path.join(root, "index.html"), "utf8");

/**
 * index.html with other tags in place of its links and script.
 * @param {string[]} tags
 * @param {(own: string) => string} policy Gives its Content-Security-Policy.
 */
export function pageWith(tags, policy) {
  return readPage()
    .replace(/^ *<(link|script) .*\n/gm, "")
    .replace(/default-src[^"]*/, policy)
    .replace("</head>", () => `  ${tags.join("\n    ")}\n  </head>`);
}

/**
 * The source of an engine.js that starts at once, from base64.
 * @param {Module} module
 * @param {string} base64 An expression.
 */
export function embeddedEngine({ glue }, base64) {
  return `import * as engine from ${JSON.stringify(glue)};
    engine.initSync({ module: Uint8Array.from(atob(${base64}), (c) => c.charCodeAt(0)) });
    export { engine };
    export const engineReady = Promise.resolve();`;
}

/**
 * A file as a base64 string literal.
 * @param {string} file
 */
export const literal = (file) => JSON.stringify(readFileSync(path.resolve(root, file), "base64"));

/**
 * How a Content-Security-Policy allows an inline script or style.
 * @param {string} source
 */
export const hashOf = (source) =>
  `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
