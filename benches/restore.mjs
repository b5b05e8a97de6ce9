// Times restoring backups that are too large for the store, in Chromium, and checks what the page says of them.
import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { startHost } from "../tests/browser/support/host.js";
import { P } from "../tests/browser/support/puzzles.js";
import { backup, entries, record } from "../tests/browser/support/saves.js";
import { printRow } from "./report.mjs";

const host = await startHost();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const moves = entries(P);

/** @param {number} games Finished ones, each with its moves. */
async function benchRestore(games) {
  const text = backup(Array.from({ length: games }, (_, id) => record({ id, givens: P, moves, solved: true })));
  const page = await browser.newPage();
  await page.goto(`${host.url}#/games`);
  // From the file's being picked to the end of the frame that shows the message.
  const clock = await page.evaluateHandle(() => ({
    time: new Promise((done) => {
      const wait = async (/** @type {number} */ start) => {
        while (!document.querySelector("[role=status]")?.textContent) await new Promise(requestAnimationFrame);
        setTimeout(() => done(performance.now() - start));
      };
      addEventListener("change", () => wait(performance.now()), true);
    }),
  }));
  await page.getByLabel("Restore a backup").setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(text) }, { timeout: 300_000 });
  const time = Number(await clock.evaluate(({ time }) => time));
  const message = (await page.getByRole("status").textContent()) ?? "";
  const { stored, bare } = await page.evaluate(() => {
    const records = Object.entries(localStorage).filter(([key]) => key.startsWith("ninefold.game."));
    return { stored: records.length, bare: records.filter(([, text]) => !text.includes("\n")).length };
  });
  printRow(`restore ${games} games`, time.toFixed(0), stored, games - stored, bare);
  assert.deepEqual(message.match(/\d+/g)?.map(Number), [stored, games - stored, bare].filter(Boolean), message);
  await page.close();
  return message;
}

console.log(`\nRestoring a backup in Chromium ${browser.version()}`);
printRow("", "ms", "restored", "left out", "no moves");
const messages = [await benchRestore(14_000), await benchRestore(20_000)];
console.log(messages.join("\n"));

await browser.close();
host.stop();
