import { readFile } from "node:fs/promises";
import { expect, test } from "./support/app.js";
import { NEARLY_DONE, P } from "./support/puzzles.js";
import { entries, record } from "./support/saves.js";

const listed = (app) => app.page.getByRole("listitem");
const restore = (app, buffer) => app.page.getByLabel("Restore a backup").setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer });

test("a mark and the time outlive a tab that is killed without warning", async ({ app, page }) => {
  await app.freezeTime();
  await app.play();
  await app.press("Shift+Digit3");
  await page.clock.runFor(7000);
  await page.close({ runBeforeUnload: false });
  const next = await app.newTab();
  await next.play();
  await next.shows(1, 1, "empty, pencil marks 3");
  await expect(next.timer).toHaveText("0:07");
});

test("undo, redo and pause outlive a reload", async ({ app, page }) => {
  await app.play();
  await app.press("5", "ArrowRight", "6", "ArrowRight", "9", "v", "2", "Control+z", "p");
  await page.reload();
  await app.button("Resume").click();
  await app.press("Control+y");
  await app.shows(1, 3, "9, color 2");
  await app.press(...Array(4).fill("Control+z"));
  expect(await app.digits()).toBe(P);
});

test("a new game or a link destroys no game, and deleting can be undone", async ({ app }) => {
  await app.play();
  await app.press("5");
  await app.button("New game").click();
  await app.link("Easy").click();
  await expect(app.button("Undo")).toBeDisabled();
  await app.play(NEARLY_DONE);
  await app.open("games");
  await expect(listed(app)).toHaveCount(3);
  await listed(app).last().getByRole("button", { name: "Delete" }).click();
  await expect(listed(app)).toHaveCount(2);
  await app.button("Undo").click();
  await listed(app).last().getByRole("link").click();
  await app.shows(1, 1, "5");
});

test("two tabs follow each other, and the clock does not count double", async ({ app, page }) => {
  await app.freezeTime();
  await app.play();
  const other = await app.newTab();
  await other.play();
  await app.enter(1, 1, "5");
  await other.shows(1, 1, "5");
  await page.clock.runFor(10_000);
  await other.enter(1, 2, "6");
  await app.shows(1, 2, "6");
  await app.press("Control+z");
  await other.shows(1, 2, "empty");
  await expect(app.timer).toHaveText("0:10");
  await app.open("games");
  await expect(listed(app)).toHaveCount(1);
});

test("tabs that race keep both games, and say so", async ({ app, page }) => {
  await app.play();
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("Your puzzle");
  const other = await app.newTab();
  await other.play();
  // The second tab moves on a view of the store from before the first tab's move.
  await other.page.evaluate(() => {
    const stale = { ...localStorage };
    const { getItem } = Storage.prototype;
    const keys = Object.keys;
    Storage.prototype.getItem = (key) => stale[key] ?? null;
    Object.keys = (object) => keys(object === localStorage ? stale : object);
    window.catchUp = () => ((Storage.prototype.getItem = getItem), (Object.keys = keys));
  });
  await app.enter(1, 1, "5");
  await other.enter(1, 2, "6");
  await other.page.evaluate(() => window.catchUp());
  await expect(app.status).toContainText("separate games");
  for (const tab of [app, other]) await tab.page.reload();
  expect([(await app.digits()).slice(0, 2), (await other.digits()).slice(0, 2)]).toEqual(["5.", ".6"]);
});

test("with storage full, play goes on, with a warning and a backup, until there is room", async ({ app, page }) => {
  await app.play();
  await page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size >= 1; ) {
      try {
        localStorage.setItem(`other${number++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.press("5", "f");
  await expect(page.getByRole("alert")).toContainText("Not saved");
  expect(String(await app.download(() => app.button("Download a backup").click()))).toContain("A1e5");
  await page.evaluate(() => localStorage.removeItem("other0"));
  await app.enter(1, 2, "6");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await app.shows(1, 1, "5");
});

test("with storage blocked, games last in memory", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await app.play();
  await app.press("5");
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await app.button("Home").click();
  await app.link("Continue").click();
  await app.shows(1, 1, "5");
});

test("a corrupt record is kept and can be exported, and a damaged history keeps its board", async ({ app, page }) => {
  const [key, text] = record({ id: 1, givens: P, moves: ["A1e5"] });
  const [corruptKey] = record({ id: 2, givens: P });
  await app.open();
  await app.store([[key, text.slice(0, -3)], [corruptKey, "<b>not a game"]]);
  await app.play();
  await app.shows(1, 1, "5");
  await expect(app.button("Undo")).toBeDisabled();
  await app.enter(1, 2, "6");
  await app.open("games");
  expect(String(await app.download(() => app.button("Export").click()))).toContain("<b>not a game");
  expect(await page.evaluate((key) => localStorage.getItem(key), corruptKey)).toBe("<b>not a game");
});

test("a backup restores without duplicates, and a bad file changes nothing", async ({ app, page }) => {
  await app.play();
  await app.press("5");
  await app.open("games");
  const backup = await app.download(() => app.button("Back up").click());
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await restore(app, backup.subarray(0, -20));
  await expect(app.status).toContainText("damaged");
  await expect(listed(app)).toHaveCount(0);
  await restore(app, backup);
  await expect(app.status).toContainText("Restored 1 game");
  await restore(app, backup);
  await expect(app.status).toContainText("already here");
  await restore(app, await readFile(new URL("../frozen/backup-v1.txt", import.meta.url)));
  await expect(listed(app)).toHaveCount(3);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "tan");
});

test("a finished game is replayed move by move", async ({ app }) => {
  await app.play(NEARLY_DONE);
  await app.press("5", "ArrowRight", "6");
  await app.button("Replay").click();
  await app.shows(1, 1, "empty");
  await app.page.getByRole("button", { name: "Step", exact: true }).click();
  await app.shows(1, 1, "5");
  await app.shows(1, 2, "empty");
  await app.button("Play").click();
  await app.shows(1, 2, "6");
});

test("statistics come from the results, and a new best is celebrated", async ({ app, page }) => {
  const result = (seconds, hints) => record({ id: seconds, givens: P, moves: entries(P), solved: true, seconds, hints });
  await app.open();
  await app.store([result(300, 0), result(400, 0), result(900, 0), result(100, 2), record({ id: 1, givens: NEARLY_DONE, seconds: 200 })]);
  await app.open("stats");
  await expect(page.getByRole("row", { name: /^Without hints/ }).getByRole("cell")).toHaveText(["3", "5:00", "6:40"]);
  await expect(page.getByRole("row", { name: /^With hints/ }).getByRole("cell")).toHaveText(["1", "1:40", "1:40"]);
  await app.play(NEARLY_DONE);
  await app.press("5", "ArrowRight", "6");
  await expect(page.getByText("A new best time", { exact: true })).toBeVisible();
});

test("the daily puzzle is the same for everyone, and builds a streak", async ({ app, page }) => {
  await page.clock.setFixedTime("2027-01-01T12:00:00");
  await app.open();
  await app.store([record({ id: 1, givens: P, moves: entries(P), solved: true, daily: "2026-12-31" })]);
  await app.link("Daily puzzle").click();
  await app.link("Easy").click();
  const givens = await app.givens();
  await app.finishByKeyboard();
  await page.goBack();
  await expect(page.getByText("Streak: 2 days")).toBeVisible();
  await app.button("Previous month").click();
  await app.button("December 31, 2026, solved").click();
  await expect(app.link("Easy")).toContainText("Solved in 1:00");

  await page.evaluate(() => localStorage.clear());
  await app.open("daily/2027-01-01/easy");
  expect(await app.givens()).toBe(givens);
  await app.open("daily/2027-01-03/easy");
  await expect(app.status).toContainText("not out yet");
});

test("a streak and the statistics outlive a deleted game", async ({ app, page }) => {
  await page.clock.setFixedTime("2026-12-04T12:00:00");
  await app.open();
  await app.store([1, 2, 3, 4].map((id) => record({ id, givens: P, moves: entries(P), solved: true, daily: `2026-12-0${id}` })));
  await app.open("games");
  await listed(app).nth(1).getByRole("button", { name: "Delete" }).click();
  await expect(listed(app)).toHaveCount(3);
  await app.open("daily");
  await expect(page.getByText("Streak: 4 days")).toBeVisible();
  await app.open("stats");
  await expect(page.getByText("4 games finished")).toBeVisible();
});

test("the calendar turns at midnight, and a daily's address carries its day", async ({ app, page }) => {
  await page.clock.install({ time: "2026-12-25T23:59:00" });
  await app.open("daily");
  await expect(page.getByRole("heading", { name: "Today, December 25" })).toBeVisible();
  await page.clock.fastForward("02:00");
  await expect(page.getByRole("heading", { name: "Today, December 26" })).toBeVisible();
  await app.link("Easy").click();
  await expect(app.timer).toBeVisible();
  expect(page.url()).toMatch(/#\/daily\/2026-12-26\/easy$/);
  await app.menu("Share or export");
  await expect(page.getByRole("textbox")).toHaveValue(page.url());
});

test("a puzzle that was watched being solved sets no best time, and says why", async ({ app, page }) => {
  await app.open();
  await app.store([record({ id: 1, givens: P, moves: entries(P), solved: true, seconds: 900 })]);
  await app.play(NEARLY_DONE);
  await app.menu("Watch it solve");
  await app.button("Skip to the end").click();
  await expect(app.status).toHaveText("Solved.");
  await page.goBack();
  await expect(app.cell(1, 1)).toBeFocused();
  await app.press("5", "ArrowRight", "6");
  await expect(page.getByText("With help: a look at the solution")).toBeVisible();
  await app.open("stats");
  await expect(page.getByRole("row", { name: /^Without hints/ }).getByRole("cell")).toHaveText(["1", "15:00", "15:00"]);
  await expect(page.getByRole("row", { name: /^With other help/ })).toBeVisible();
});
