// Publishes the site and its rooms to the user's own Cloudflare account, by way of wrangler.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fail } from "./command.js";

/** @import { DeployOptions } from "./options.js" */

/** The last that runs on Node 20. It is 195 MB, and so is no dependency of ours. */
const WRANGLER = "wrangler@4.86.0";

/**
 * What Cloudflare is told. The tests give workerd the same.
 * @param {Pick<DeployOptions, "name" | "limits">} options
 * @param {{ site: string, engine: string }} folders
 */
export const configuration = ({ name, limits }, { site, engine }) => ({
  name,
  main: path.join(engine, "worker.js"),
  compatibility_date: "2026-04-26",
  workers_dev: true,
  preview_urls: false,
  // Files are then free, and only the rooms count toward the plan.
  assets: { directory: site, run_worker_first: ["/rooms/*"] },
  durable_objects: {
    bindings: [
      { name: "ROOMS", class_name: "Room" },
      { name: "ADDRESSES", class_name: "Address" },
    ],
  },
  // The free plan has only objects that are kept in SQLite. Never change a step: add another.
  migrations: [{ tag: "v1", new_sqlite_classes: ["Room", "Address"] }],
  vars: { LIMITS: limits },
});

/**
 * @param {DeployOptions} options
 * @param {Parameters<typeof configuration>[1]} folders
 */
export function deploy(options, folders) {
  const scratch = mkdtempSync(path.join(tmpdir(), "draw-poker-deploy-"));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  const report = path.join(scratch, "report.jsonl");
  writeFileSync(
    path.join(scratch, "wrangler.json"),
    JSON.stringify(configuration(options, folders)),
  );

  console.log(
    "Starting Cloudflare's wrangler. The first time, it is fetched and asks you to log in.",
  );
  const command = `npx --yes ${WRANGLER} deploy${options.isDryRun ? " --dry-run" : ""}`;
  const env = { ...process.env, WRANGLER_SEND_METRICS: "false", WRANGLER_OUTPUT_FILE_PATH: report };
  // Through a shell, which can start npx on any system.
  const { status } = spawnSync(command, { cwd: scratch, env, shell: true, stdio: "inherit" });
  if (status !== 0) fail("The game was not put online. wrangler gives the cause above.");
  if (options.isDryRun) return console.log("\nAll is ready. Nothing was published.");

  const lines = readFileSync(report, "utf8").trim().split("\n");
  const { targets } = lines.map((line) => JSON.parse(line)).find(({ type }) => type === "deploy");
  console.log(`\nDraw Poker is online. To make a room, open ${targets[0]}/#room`);
}
