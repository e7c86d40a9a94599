// Keeps a released site for offline play. A checkout has no manifest, and caches nothing.

import { setWarnings } from "./notices.js";
import { text } from "./text.js";

export async function keepForOffline() {
  if (!document.querySelector("link[rel=manifest]")) return;
  // Plain http and private windows may refuse, and the game then simply needs its connection.
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  if (!registration) return;
  const tellIfWaiting = () => {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    setWarnings("offline", [{ id: "update", message: () => text().updateReady }]);
  };
  const watch = () => registration.installing?.addEventListener("statechange", tellIfWaiting);
  registration.addEventListener("updatefound", watch);
  watch();
  tellIfWaiting();
}
