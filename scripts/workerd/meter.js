// Starts workerd with a meter on it, and reads the meter.

import { startWorkerd } from "../rooms/child.js";

export async function startMetered() {
  const server = await startWorkerd({ env: { ...process.env, METERED: "1" } });
  /**
   * @param {{ spent?: boolean, wait?: number, room?: string }} [query]
   * @returns {Promise<Record<string, number>>}
   */
  const meter = async (query = {}) => {
    const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
    return (await fetch(`${server.url}rooms/meter?${new URLSearchParams(pairs)}`)).json();
  };
  return { ...server, meter };
}
