// Retakes the pictures in assets/screenshots/ from the build in dist/. The manifest, link previews and the README show them.
import { chromium } from "@playwright/test";
import { startHost } from "../tests/browser/support/host.js";
import { P } from "../tests/browser/support/puzzles.js";
import { entries, record } from "../tests/browser/support/saves.js";

const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const DESK = { viewport: { width: 1280, height: 800 } };

const host = await startHost();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

/**
 * @param {string} name
 * @param {import("@playwright/test").BrowserContextOptions} device
 * @param {string} route
 * @param {(page: import("@playwright/test").Page) => Promise<unknown>} pose
 * @returns {Promise<void>}
 */
async function take(name, device, route, pose) {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  const week = [22, 23, 24].map((id) => record({ id, givens: P, moves: entries(P), solved: true, rating: 20, daily: `2026-12-${id}` }));
  await page.clock.setFixedTime("2026-12-25T09:00:00");
  await page.addInitScript((week) => week.forEach(([key, value]) => localStorage.setItem(key, value)), week);
  await page.goto(`${host.url}#/${route}`);
  await pose(page);
  await page.screenshot({ path: `assets/screenshots/${name}.png` });
}

/**
 * Plays by hints until one with this title is explained.
 * @param {RegExp} title
 * @param {boolean} withMarks
 * @returns {(page: import("@playwright/test").Page) => Promise<void>}
 */
const hintsUntil = (title, withMarks) => async (page) => {
  const coach = page.getByRole("group", { name: "Coach" });
  await page.getByRole("grid").waitFor();
  if (withMarks) await page.keyboard.press("f");
  for (;;) {
    await page.keyboard.press("h");
    await coach.waitFor();
    await page.keyboard.press("h");
    if (title.test(await coach.getByRole("heading").innerText())) return;
    await page.keyboard.press("h");
    await coach.waitFor({ state: "hidden" });
  }
};

await take("home", PHONE, "", (page) => page.locator(".given").first().waitFor());
await take("narrow", PHONE, "daily/2026-12-25/medium", hintsUntil(/Hidden Single/, false));
await take("wide", DESK, "daily/2026-12-25/expert", hintsUntil(/Wing|Rectangle|Kite|Skyscraper|Chain/, true));
await browser.close();
host.stop();
