// The ways that a checkout gets opened, good and bad.

import { execFileSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/project.js";
import { expect, mainButton, test } from "./support.js";

test("a plain wasm-pack build plays, under a sub-path", async ({ page }, { outputDir }) => {
  test.slow();
  execFileSync("wasm-pack", ["build", "--out-dir", outputDir], { cwd: root, stdio: "pipe" });
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    const [, built, file] = /^\/games\/poker\/(pkg\/)?(.*)/.exec(pathname);
    return route.fulfill({ path: path.join(built ? outputDir : root, file || "index.html") });
  });
  await page.goto("/games/poker/");
  await mainButton(page).click();
  await expect(mainButton(page)).toHaveText("Deal");
});

test("before a build, the page says how to build", async ({ page, problems }) => {
  await page.route("**/pkg/**", (route) => route.fulfill({ status: 404 }));
  await page.goto("/", { waitUntil: "networkidle" });
  await expect(page.getByRole("alert")).toContainText("wasm-pack build");
  for (const problem of problems.splice(0)) expect(problem).toContain("404");
});

test("from file://, the page says how to serve it", async ({ page }) => {
  await page.goto(pathToFileURL(path.join(root, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("npm start");
});

test("the server gives out the game and nothing else", async ({ request }) => {
  for (const file of ["Cargo.toml", ".git/config", "www/..%2fpackage.json", "www/none.js"]) {
    expect((await request.get(`/${file}`)).status()).toBe(404);
  }
});
