/**
 * A file's text, from UTF-8 or from the UTF-16 that Windows tools like to write.
 * @param {Blob} file
 */
export async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  // Fatal, since a table's name in some other encoding would otherwise be garbled without a word.
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}
