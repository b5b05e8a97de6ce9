// Collections, titles, several files at once, and the offer of a backup.
import { mkdir, writeFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { HARDEST, P, solve } from "./support/puzzles.js";
import { entries, record } from "./support/saves.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
/** Puzzles that are quickly finished, each with another blank in row 1. */
const easy = (place) => solve(P).slice(0, place) + "." + solve(P).slice(place + 1, 75) + ".".repeat(6);
const PACK = file("Sunday pack.txt", ["Dawn", "<b>Noon</b> 数独", "Dusk"].map((title, place) => `${easy(place)} ${title}`).join("\n"));
const heading = (app) => app.page.getByRole("heading", { level: 1 });

async function pick(app, files) {
  await app.open();
  await app.button("Import").click();
  await app.page.getByLabel("Choose a file").setInputFiles(files);
}

const play = (app) => app.dialog.getByRole("button", { name: "Play" }).click();

test("a collection that is played from stays, with its titles and progress, and leads on to its next puzzle", async ({ app, page }) => {
  await pick(app, PACK);
  await play(app);
  await expect(heading(app)).toContainText("Dawn");
  await app.finishByMouse();
  await app.link("Next in the collection: puzzle 2").click();
  await expect(heading(app)).toContainText("<b>Noon</b> 数独");
  await app.enter(1, 2, "6");

  await app.open("games");
  await page.reload();
  await expect(app.link("Dawn")).toBeVisible();
  await app.link("Sunday pack.txt 1 of 3 solved").click();
  await expect(page.getByRole("listitem")).toHaveText([/1\. Dawn\s*Solved in 0:\d\d/, /2\. <b>Noon<\/b> 数独\s*Under way/, /3\. Dusk\s*New/]);
  await app.button("Continue puzzle 2").click();
  await app.shows(1, 2, "6");
  await page.goBack();
  await expect(heading(app)).toHaveText("Sunday pack.txt");
});

test("a collection has no twin, and comes back by Undo or from a backup", async ({ app, page }) => {
  for (const name of ["Sunday pack.txt", "copy.txt"]) {
    await pick(app, { ...PACK, name });
    await app.button("Keep in My games").click();
    await expect(app.button("Play puzzle 1")).toBeVisible();
  }
  await app.open("games");
  await expect(page.getByRole("listitem")).toHaveText([/Sunday pack.txt\s*0 of 3 solved/]);
  const backup = await app.download(() => app.button("Back up everything").click());
  await app.button("Delete collection").click();
  await expect(page.getByRole("listitem")).toHaveCount(0);
  await app.button("Undo").click();
  await app.button("Delete collection").click();
  await page.getByLabel("Restore a backup").setInputFiles(file("backup.txt", backup));
  await expect(app.status).toContainText("One collection was restored.");
  await expect(app.link("Sunday pack.txt")).toBeVisible();
});

test("of a very large file, the part around the chosen puzzle is kept, and named", async ({ app, page }) => {
  await pick(app, file("many.txt", `${P}\n`.repeat(49_999) + HARDEST));
  await expect(app.dialog).toContainText("too many to keep at once");
  await page.getByRole("slider", { name: "Page" }).press("End");
  await app.button("50000\\.").click();
  await play(app);
  await expect(heading(app)).toContainText("many.txt #50000");
  await app.open("games");
  await app.link("many.txt 0 of 5000 solved · only puzzles 45001 to 50000").click();
  await expect(app.link("Puzzle 50000")).toContainText("Under way");
  await app.button("Previous page").click();
  await expect(app.link("Puzzle 50000")).toHaveCount(0);
});

test("with no room to spare a collection is not kept, and its puzzles can still be played", async ({ app, page }) => {
  await pick(app, PACK);
  await page.evaluate(() => {
    try {
      for (let block = 0; ; block++) localStorage.setItem(`other.${block}`, "x".repeat(20_000));
    } catch {
      localStorage.removeItem("other.0");
    }
  });
  await play(app);
  await expect(app.dialog).toContainText("no room to keep Sunday pack.txt");
  await play(app);
  await expect(heading(app)).toContainText("Dawn");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("one puzzle's title is in the bar, in My games and on paper", async ({ app, page }) => {
  await app.open();
  await app.paste(`${P} 100% Oma's Rätsel`);
  await play(app);
  await expect(heading(app)).toHaveText("100% Oma's Rätsel · Easy");
  await page.reload();
  await app.menu("Print this puzzle");
  await expect(page.getByRole("img", { name: "100% Oma's Rätsel" }).first()).toBeVisible();
  await app.open("games");
  await expect(page.getByRole("listitem")).toHaveText([/100% Oma's Rätsel/]);
});

test("files that are picked together are all read, and each list becomes a collection", async ({ app, page }) => {
  await pick(app, [file("a.txt", P), file("notes.txt", "Buy milk"), PACK, file("b.txt", HARDEST)]);
  await expect(app.dialog.getByRole("listitem")).toHaveText([/a\.txt/, /b\.txt/, /Dawn/, /Noon/, /Dusk/]);
  await expect(app.dialog).toContainText("notes.txt: ");
  await app.button("Keep in My games").click();
  await expect(app.status).toHaveText("Kept 2 collections.");
  await expect(page.getByRole("listitem")).toHaveText([/Sunday pack.txt\s*0 of 3/, /a.txt, b.txt\s*0 of 2/]);
});

test("files that are dropped together are all read, even beside a folder", async ({ app, page }, info) => {
  const files = ["a.txt", "folder", "b.txt"].map((name) => info.outputPath(name));
  await Promise.all([writeFile(files[0], P), mkdir(files[1]), writeFile(files[2], HARDEST)]);
  await app.open();
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data: { items: [], files, dragOperationsMask: 1 } });
  }
  await expect(app.dialog.getByRole("listitem")).toHaveText([/a\.txt/, /b\.txt/]);
  await expect(app.dialog).toContainText("folder: ");
});

test.describe("the offer of a backup", () => {
  const offer = (app) => app.page.getByRole("complementary", { name: "Keeping your games" });
  const finished = (count) => Array.from({ length: count }, (_, id) => record({ id, givens: P, moves: entries(P), solved: true }));

  async function comeHomeAfter(app, games) {
    await app.play(HARDEST);
    await app.store(finished(games));
    await app.enter(1, 2, "1");
    await expect(offer(app)).toHaveCount(0);
    await app.button("Home").click();
    await expect(app.link("Continue")).toBeVisible();
  }

  test("comes once, after the third game and not during play", async ({ app, page }) => {
    await comeHomeAfter(app, 2);
    await expect(offer(app)).toHaveCount(0);
    await comeHomeAfter(app, 3);
    await expect(offer(app)).toContainText("That copy starts empty");
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
    expect(String(await app.download(() => app.button("Save a backup").click()))).toContain("ninefold.game.");
    await expect(offer(app)).toHaveCount(0);
    await page.reload();
    await comeHomeAfter(app, 4);
    await expect(offer(app)).toHaveCount(0);
  });

  test("includes installing, where the browser can", async ({ app, page }) => {
    await comeHomeAfter(app, 3);
    // A browser under test never offers this by itself.
    await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.wasPrompted = true) })));
    await expect(offer(app)).not.toContainText("Home Screen");
    await app.button("Install the app").click();
    expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  });

  test("is not made once the browser has agreed to keep the games", async ({ app, page }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => true));
    await comeHomeAfter(app, 3);
    await expect(offer(app)).toHaveCount(0);
  });
});
