/** The heads-up opponent's strategy, which no other screen needs. */
export async function fetchStrategy() {
  const response = await fetch(new URL("./heads-up.bin", import.meta.url));
  return new Uint8Array(await response.arrayBuffer());
}
