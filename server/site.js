// Which files make up a site, and what their compressed copies are called.

import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import path from "node:path";

/**
 * @typedef {object} Site
 * @property {string} folder
 * @property {RegExp} [only] The paths that are served, if not all.
 * @property {string} [copies] The folder in which the build leaves gzipped copies.
 */

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".bin": "application/octet-stream",
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".strategy": "application/octet-stream",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** No part of a path may start with a dot, which keeps a request inside its folder. */
const PLAIN_PATH = /^(\/\w[\w.-]*)+$/;

/**
 * The content type at a path, or nothing if the path is not one that the site gives out.
 * @type {(site: Site, pathname: string) => string | undefined}
 */
export function typeAt({ only = /./ }, pathname) {
  if (!PLAIN_PATH.test(pathname) || !only.test(pathname)) return undefined;
  return TYPES[path.extname(pathname)];
}

/** @param {string} file */
export async function digestOf(file) {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest("hex");
}

/**
 * A copy is named for what it is a copy of, so a file that has changed since the build has none.
 * @param {string} digest
 */
export const copyName = (digest) => `${digest}.gz`;
