// The two forms of the game that the server gives out.

import path from "node:path";
import { root } from "./project.js";

/** The part of a checkout that the game needs. */
export const CHECKOUT = {
  folder: root,
  only: /^\/(index\.html$|www\/|pkg\/)/,
  copies: path.join(root, "node_modules", ".cache", "draw-poker", "gzip"),
};

/** Its copies are kept out of dist/, since other hosts have no use for them. */
export const RELEASE = {
  folder: path.join(root, "dist"),
  copies: path.join(root, "lib", "server", "gzip"),
};

/** The folders of a release that a host needs. */
export const DEPLOYED = { site: RELEASE.folder, engine: path.join(root, "lib", "server") };
