// Finds the paths that Rust source names, in `use` statements and anywhere else.

const NOT_CODE = [
  /\/\/.*/,
  /\/\*[\s\S]*?\*\//,
  /\bb?r(#*)"[\s\S]*?"\1/,
  /"(?:\\[\s\S]|[^"\\])*"/,
  /'(?:\\.|[^'\\])'/,
];
const ANY_NOT_CODE = new RegExp(NOT_CODE.map(({ source }) => source).join("|"), "g");

/**
 * Each path as its names, with groups spread out and `super` made to start from `crate`.
 * @param {string} source
 * @param {string[]} module The file's own path, below `crate`.
 */
export function pathsIn(source, module) {
  /** @type {string[]} */
  const tokens = source.replace(ANY_NOT_CODE, " ").match(/\w+|::|\S/g) ?? [];
  /** For each open brace, the inline module that it began, if any. @type {string[][]} */
  const braces = [];
  /** @type {string[][]} */
  const paths = [];
  while (tokens.length > 0) {
    if (tokens[0] === "mod" && tokens[2] === "{") braces.push([tokens.splice(0, 3)[1]]);
    else if (/^\w/.test(tokens[0])) {
      const here = ["crate", ...module, ...braces.flat()];
      paths.push(...takeTree(tokens).map((names) => resolve(names, here)));
    } else {
      const mark = tokens.shift();
      if (mark === "{") braces.push([]);
      if (mark === "}") braces.pop();
    }
  }
  return paths;
}

/**
 * Takes `a::{b, c::d}` off the front, as `a::b` and `a::c::d`.
 * @param {string[]} tokens
 * @returns {string[][]}
 */
function takeTree(tokens) {
  const first = tokens.shift() ?? "}";
  if (first === "{") {
    const group = [];
    while (tokens.length > 0 && tokens[0] !== "}") {
      if (tokens[0] === ",") tokens.shift();
      else if (tokens[0] === "as") tokens.splice(0, 2);
      else group.push(...takeTree(tokens));
    }
    tokens.shift();
    return group;
  }
  // `use ::name` starts a path, and does not continue one.
  if (first === "use" || tokens[0] !== "::") return [[first]];
  tokens.shift();
  return takeTree(tokens).map((rest) => [first, ...rest]);
}

/**
 * @param {string[]} names
 * @param {string[]} here
 */
function resolve(names, here) {
  const steps = names.filter((name) => name === "super").length;
  return steps > 0 ? [...here.slice(0, -steps), ...names.slice(steps)] : names;
}
