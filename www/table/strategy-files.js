// Where the computers' strategies come from. A checkout's engine has them all built in, so this is
// for the releases: the site has each as a gzipped file, and the one-file game replaces this module.

/** @param {string} name */
export async function strategyFile(name) {
  const response = await fetch(new URL(`${name}.strategy`, import.meta.url));
  if (!response.ok) throw new Error(`${name}.strategy: HTTP ${response.status}`);
  return response.blob();
}
