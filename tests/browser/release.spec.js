// What `npm run dist` writes.

import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import config from "../../playwright.config.js";
import { systemChromium } from "../../scripts/lib/browser.js";
import { root } from "../../scripts/lib/project.js";
import { listen } from "../../server/http.js";
import { staticFiles } from "../../server/static-files.js";
import {
  test as base,
  cards,
  chooseGame,
  expect,
  mainButton,
  named,
  openScreen,
  pressAfresh,
  readHand,
} from "./support.js";

const dist = path.join(root, "dist");

const test = base.extend({
  host: ({ afterPages }, use) =>
    use(async (answer) => {
      const site = await listen(answer);
      afterPages(site.close);
      return site;
    }),
});

// Only the whole browser can say whether the site is installable.
test.use({
  launchOptions: { ...config.use.launchOptions, executablePath: systemChromium() },
  reducedMotion: "reduce",
});

async function playEveryScreen(page) {
  const open = (name) => page.getByRole("link", { name, exact: true }).click();
  await mainButton(page).click();
  await expect(mainButton(page)).toHaveText("Deal");
  await open("Video poker");
  await expect(page.locator(".credits")).toContainText("1,000");
  await mainButton(page).click();
  await expect(page.locator(".credits")).toContainText("995");
  await open("Card");
  await expect(page.locator(".strategy")).toContainText("99.5439%", { timeout: 20_000 });
  await open("Table");
  await named(page, "Fold").click();
  await expect(page.locator(".result")).toContainText(" won ", { timeout: 20_000 });
  await named(page, "Past hands").click();
  await page.getByRole("switch", { name: "Coach me" }).check();
  await expect(page.locator(".overview")).toContainText("Where your chips", { timeout: 20_000 });
  await page.keyboard.press("Escape");
  await open("Learn");
  await page.getByRole("link", { name: /^Puzzles/ }).click();
  await expect(page.getByText("What is your best move?")).toBeVisible({ timeout: 20_000 });
  await page.locator("#masthead").getByRole("link", { name: "Learn" }).click();
  await page.getByRole("link", { name: /^Study/ }).click();
  await expect(page.locator(".ranges")).toBeVisible({ timeout: 20_000 });
  await openScreen(page, "Deck");
  await named(page, "Deal five").click();
  await expect(page.locator(".dealt-hands li")).toHaveCount(1);
  await openScreen(page, "Janken");
  await named(page, "Rock").click();
  await expect(page.locator(".rank")).toHaveText("You win");
  await named(page, "日本語").click();
  await expect(page.locator(".rank")).toHaveText("あなたの勝ち");
}

async function playBadugi(page) {
  await chooseGame(page, { game: "Badugi" }, "Instant");
  await expect(cards(page)).toHaveCount(4);
  await page.getByRole("switch", { name: "Coach" }).check();
  while (await named(page, "Hint").isHidden()) await pressAfresh(mainButton(page));
  await named(page, "Hint").click();
  await expect(page.locator(".hint")).toContainText("The coach’s pick", { timeout: 20_000 });
}

/** Serves a copy of the site under a sub-path, and visits it once. */
async function install(page, host, folder) {
  const copy = path.join(folder, "games", "poker");
  cpSync(dist, copy, { recursive: true });
  const site = await host(staticFiles({ folder }));
  const url = `${site.url}games/poker/`;
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { ...site, copy, url };
}

/** Leaves the page first, so that the change to its server cuts no download short. */
async function comeBackAfter(page, change, address = page.url()) {
  await page.goto("about:blank");
  change();
  await page.goto(address, { waitUntil: "commit" });
}

test("after one visit, every screen plays with the server gone", async ({ page, host }, info) => {
  const { url, close } = await install(page, host, info.outputPath());
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await comeBackAfter(page, close, `${url}index.html`);
  await playEveryScreen(page);
});

test("a game that was never opened plays offline", async ({ page, host }, info) => {
  const { url, close } = await install(page, host, info.outputPath());
  await comeBackAfter(page, close, `${url}#table`);
  await playBadugi(page);
});

test("a strategy is fetched when its game is chosen, with Retry", async ({ browser, host }) => {
  const sendFile = staticFiles({ folder: dist });
  const asked = [];
  const { url } = await host((request, response) => {
    const strategy = /([\w-]+)\.strategy$/.exec(request.url)?.[1];
    if (strategy && asked.push(strategy) === 1) return response.writeHead(503).end();
    sendFile(request, response);
  });
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await page.goto(`${url}#table`);
  await expect(page.locator(".felt")).toBeVisible();
  expect(asked).toEqual([]);
  await chooseGame(page, { game: "Badugi" });
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await expect(cards(page)).toHaveCount(5);
  await named(page, "Retry").click();
  await expect(cards(page)).toHaveCount(4);
  expect(asked).toEqual(["badugi", "badugi"]);
});

const isKept = (page) => page.evaluate(async () => Boolean(await caches.match("index.html")));

test("a visit refills a cache that the browser has emptied", async ({ page, host }, info) => {
  const { close } = await install(page, host, info.outputPath());
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((key) => caches.delete(key))),
  );
  await page.reload();
  await expect.poll(() => isKept(page)).toBe(true);
  await comeBackAfter(page, close);
  await page.getByRole("link", { name: "Table" }).click();
  await expect(page.locator(".felt")).toContainText("Steady");
});

const OTHER_PAGE = '<title>Other</title><link rel="icon" href="data:,">A draw-poker blog';
const answerWith = (server, answer) => server.removeAllListeners("request").on("request", answer);

for (const [what, status, headers, body] of [
  ["has no such file", 404, {}],
  ["answers every path with its page", 200, { "content-type": "text/html" }, OTHER_PAGE],
  ["redirects", 302, { location: "/games/poker/" }],
  ["has a worker of its own", 200, { "content-type": "text/javascript" }, "// Other"],
]) {
  test(`the game steps aside for another site that ${what}`, async ({
    page,
    host,
    problems,
  }, info) => {
    const { server, url } = await install(page, host, info.outputPath());
    await page.evaluate(() => localStorage.setItem("progress", "kept"));
    const otherSite = (request, response) => {
      if (!request.url.endsWith("/")) return response.writeHead(status, headers).end(body);
      response.writeHead(200, { "content-type": "text/html" }).end(OTHER_PAGE);
    };
    await comeBackAfter(page, () => answerWith(server, otherSite), `${url}#deck`);
    await expect(page).toHaveTitle("Other");
    const left = await page.evaluate(async () => [
      await navigator.serviceWorker.getRegistrations(),
      await caches.keys(),
      localStorage.getItem("progress"),
    ]);
    expect(left).toEqual([[], [], "kept"]);
    // The game was on show for a moment, and may have asked the other site for its files.
    const wrongFile = /load|fetch|MIME|redirect|Unexpected token '<'/i;
    for (const problem of problems.splice(0)) expect(problem).toMatch(wrongFile);
  });
}

test("a host that is in trouble keeps its game", async ({ page, host, problems }, info) => {
  const { server } = await install(page, host, info.outputPath());
  const inTrouble = (_request, response) => response.writeHead(502).end();
  await comeBackAfter(page, () => answerWith(server, inTrouble));
  await readHand(page);
  await page.reload();
  await mainButton(page).click();
  await expect(mainButton(page)).toHaveText("Deal");
  expect(await isKept(page)).toBe(true);
  for (const problem of problems.splice(0)) expect(problem).toContain("502");
});

/** Serves the site under /game, and has its page at the one address given. */
function withPageAt(address) {
  const sendFile = staticFiles({ folder: dist });
  return (request, response) => {
    const file = request.url === address ? "index.html" : /^\/game\/(.+)/.exec(request.url)?.[1];
    if (!file) return response.writeHead(404).end();
    sendFile(Object.assign(request, { url: `/${file}` }), response);
  };
}

for (const address of ["/game", "/game/index.html"]) {
  test(`a host with the page only at ${address} plays, offline too`, async ({
    page,
    host,
    problems,
  }) => {
    const { url, close } = await host(withPageAt(address));
    await page.goto(new URL(`${address}#janken`, url).href);
    await expect(page.locator(".sign-buttons")).toHaveCSS("display", "grid");
    const workerState = async () =>
      (await navigator.serviceWorker.getRegistration("./"))?.active?.state;
    await expect.poll(() => page.evaluate(workerState)).toBe("activated");
    for (const problem of problems.splice(0)) expect(problem).toMatch(/404|ERR_HTTP/);
    await comeBackAfter(page, close);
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
  host,
}, info) => {
  const { copy, url } = await install(page, host, info.outputPath());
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
  await openScreen(page, "Deck");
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
});

test("the one-file game plays every screen from file://", async ({ page }, info) => {
  const file = info.outputPath("alone.html");
  cpSync(path.join(dist, "draw-poker.html"), file);
  await page.goto(pathToFileURL(file).href);
  await playEveryScreen(page);
});

test("the one-file game has every game's opponents and coach", async ({ page }) => {
  await page.goto(`${pathToFileURL(path.join(dist, "draw-poker.html")).href}#table`);
  await playBadugi(page);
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

test("the embedding example plays with no bundler", async ({ page, host }) => {
  const site = await host(staticFiles({ folder: root, only: /^\/(examples|lib)\// }));
  await page.goto(`${site.url}examples/embed.html`);
  const labels = page.locator("label");
  await labels.first().click();
  const discard = await labels.first().textContent();
  await named(page, "Draw").click();
  await expect(named(page, "Deal")).toBeVisible();
  expect(await labels.allTextContents()).not.toContain(discard);
  await expect(page.locator("output")).toHaveText(/^[a-z-]+$/);
});
