// Some hosts serve a folder's page at /game with no redirect to /game/, and every relative address
// in it then misses. This mends the address in place, since those hosts may redirect the other way.

/** @param {Element} tag */
function loadAgain(tag) {
  // Not a clone, which for a script would count as having run.
  const fresh = document.createElement(tag.localName);
  for (const { name, value } of tag.attributes) fresh.setAttribute(name, value);
  tag.replaceWith(fresh);
}

/** @param {Event} event */
function onError({ target }) {
  const { pathname, search, hash } = location;
  if (!(target instanceof HTMLScriptElement) || /(\/|\.html)$/.test(pathname)) return;
  history.replaceState(history.state, "", `${pathname}/${search}${hash}`);
  document.querySelectorAll("link, script[src]").forEach(loadAgain);
}

addEventListener("error", onError, { capture: true });
