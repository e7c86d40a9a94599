// What `npm run dist` writes.

import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import config from "../../playwright.config.js";
import { systemChromium } from "../../scripts/lib/browser.js";
import { root } from "../../scripts/lib/project.js";
import { serve } from "../../scripts/lib/server.js";
import { cards, expect, mainButton, named, readHand, test } from "./support.js";

const dist = path.join(root, "dist");

// Only the whole browser can say whether the site is installable.
test.use({
  launchOptions: { ...config.use.launchOptions, executablePath: systemChromium() },
  reducedMotion: "reduce",
});

async function playEveryScreen(page) {
  const open = (name) => page.getByRole("link", { name, exact: true }).click();
  await mainButton(page).click();
  await expect(mainButton(page)).toHaveText("Deal");
  await open("Trainer");
  await expect(page.locator(".credits")).toContainText("1,000");
  await mainButton(page).click();
  await expect(page.locator(".credits")).toContainText("995");
  await open("Card");
  await expect(page.locator(".strategy")).toContainText("99.5439%", { timeout: 20_000 });
  await open("Table");
  await named(page, "Fold").click();
  await expect(page.locator(".result")).toContainText(" won ", { timeout: 20_000 });
  await named(page, "Coach").click();
  await page.getByRole("switch", { name: "Coach me" }).check();
  await expect(page.locator(".overview")).toContainText("Where your chips", { timeout: 20_000 });
  await page.keyboard.press("Escape");
  await open("Deck");
  await named(page, "Deal five").click();
  await expect(page.locator(".dealt-hands li")).toHaveCount(1);
  await open("Janken");
  await named(page, "Rock").click();
  await expect(page.locator(".rank")).toHaveText("You win");
  await named(page, "日本語").click();
  await expect(page.locator(".rank")).toHaveText("あなたの勝ち");
}

/** Serves a copy of the site under a sub-path, and visits it once. */
async function install(page, folder) {
  const copy = path.join(folder, "games", "poker");
  cpSync(dist, copy, { recursive: true });
  const site = await serve(folder);
  const url = `${site.url}games/poker/`;
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { copy, url, close: site.close };
}

test("after one visit, every screen plays with the server gone", async ({ page }, info) => {
  const { url, close } = await install(page, info.outputPath());
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  close();
  await page.goto(`${url}index.html`);
  await playEveryScreen(page);
});

const isKept = (page) => page.evaluate(async () => Boolean(await caches.match("index.html")));

test("a visit refills a cache that the browser has emptied", async ({ page }, info) => {
  const { close } = await install(page, info.outputPath());
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((key) => caches.delete(key))),
  );
  await page.reload();
  await expect.poll(() => isKept(page)).toBe(true);
  close();
  await page.reload();
  await page.getByRole("link", { name: "Table" }).click();
  await expect(page.locator(".felt")).toContainText("Steady");
});

/** Serves the site under /game, and has its page at the one address given. */
async function hostWithPageAt(address) {
  const files = await serve(dist);
  const host = createServer(async ({ url }, response) => {
    const file = url === address ? "index.html" : /^\/game\/(.+)/.exec(url)?.[1];
    if (!file) return response.writeHead(404).end();
    const found = await fetch(files.url + file);
    response.writeHead(found.status, { "content-type": found.headers.get("content-type") });
    response.end(await found.arrayBuffer().then(Buffer.from));
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  const close = () => {
    host.close().closeAllConnections();
    files.close();
  };
  return { url: `http://127.0.0.1:${host.address().port}${address}`, close };
}

for (const address of ["/game", "/game/index.html"]) {
  test(`a host with the page only at ${address} plays, offline too`, async ({ page, problems }) => {
    const { url, close } = await hostWithPageAt(address);
    await page.goto(`${url}#janken`);
    await expect(page.locator(".sign-buttons")).toHaveCSS("display", "grid");
    const workerState = async () =>
      (await navigator.serviceWorker.getRegistration("./"))?.active?.state;
    await expect.poll(() => page.evaluate(workerState)).toBe("activated");
    for (const problem of problems.splice(0)) expect(problem).toMatch(/404|ERR_HTTP/);
    close();
    await page.reload();
    await named(page, "Rock").click();
    await expect(page.locator(".rank")).toHaveText("You win");
  });
}

test("opened from disk, the site points to the one-file game", async ({ page, problems }) => {
  await page.goto(pathToFileURL(path.join(dist, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("open the one-file game");
  await page.getByRole("link", { name: "draw-poker.html" }).click();
  await readHand(page);
  for (const problem of problems.splice(0)) expect(problem).toMatch(/CORS|ERR_FAILED/);
});

test("the one-file game shares a code that any copy opens", async ({ page, browser }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await page.goto(pathToFileURL(path.join(dist, "draw-poker.html")).href);
  const hand = await readHand(page);
  await named(page, "Copy code").click();
  const message = await page.evaluate(() => window.copied);
  expect(message).not.toContain("file:");

  const friend = await (await browser.newContext()).newPage();
  await friend.goto("/#deck");
  await named(friend, "Settings").click();
  await named(friend, "Open a link or code").click();
  await friend.getByRole("dialog").getByRole("textbox").fill("hello");
  await named(friend, "Open").click();
  await expect(friend.getByRole("dialog").getByRole("alert")).toContainText("no Draw Poker link");
  await friend.getByRole("dialog").getByRole("textbox").fill(`Try this! ${message} Good luck`);
  await named(friend, "Open").click();
  expect(await readHand(friend)).toEqual(hand);
  await friend.context().close();
});

test("a new release waits for the old one to close, then replaces it whole", async ({
  page,
  context,
}, info) => {
  const { copy, url, close } = await install(page, info.outputPath());
  await cards(page).first().click();
  const hand = await readHand(page);
  const old = readdirSync(copy).find((name) => name.startsWith("v-"));
  renameSync(path.join(copy, old), path.join(copy, "v-next"));
  for (const file of ["index.html", "sw.js", "manifest.webmanifest"].map((name) =>
    path.join(copy, name),
  )) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "v-next"));
  }
  const releases = (tab) =>
    tab.evaluate(() => {
      const loaded = performance
        .getEntriesByType("resource")
        .map(({ name }) => /v-\w+/.exec(name)?.[0]);
      return [...new Set(loaded.filter(Boolean))];
    });

  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(page.locator(".notice")).toContainText("A new version is ready");
  await page.reload();
  await page.getByRole("link", { name: "Deck" }).click();
  await expect(page.locator(".spread")).toBeVisible();
  expect(await releases(page)).toEqual([old]);

  // From outside the game's path, to see the old cache go without holding the old release open.
  const next = await context.newPage();
  writeFileSync(info.outputPath("index.html"), '<link rel="icon" href="data:,">');
  await next.goto(new URL("/", url).href);
  await page.close();
  await expect
    .poll(() => next.evaluate(() => caches.keys()))
    .toEqual([expect.stringMatching(/v-next$/)]);
  await next.goto(url);
  expect(await readHand(next)).toEqual(hand);
  expect(await releases(next)).toEqual(["v-next"]);
  close();
});

test("the one-file game plays every screen from file://", async ({ page }, info) => {
  const file = info.outputPath("alone.html");
  cpSync(path.join(dist, "draw-poker.html"), file);
  await page.goto(pathToFileURL(file).href);
  await playEveryScreen(page);
});

test("the content security policy stops a script that is not the game's", async ({
  page,
  problems,
}) => {
  await page.goto("/");
  const ran = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
    );
    return window.ran;
  });
  expect(ran).toBeUndefined();
  await expect.poll(() => problems.join()).toContain("Content Security Policy");
  problems.length = 0;
});

test("the embedding example plays with no bundler", async ({ page }) => {
  const site = await serve(root, { only: /^\/(examples|lib)\// });
  await page.goto(`${site.url}examples/embed.html`);
  const labels = page.locator("label");
  await labels.first().click();
  const discard = await labels.first().textContent();
  await named(page, "Draw").click();
  await expect(named(page, "Deal")).toBeVisible();
  expect(await labels.allTextContents()).not.toContain(discard);
  await expect(page.locator("output")).toHaveText(/^[a-z-]+$/);
  site.close();
});
