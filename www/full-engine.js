// The engine, for everything beyond Play. A checkout has one module for all. The released site
// has a small one for Play, and this file is where it brings in the other.

export { engine, engineReady } from "./engine.js";
