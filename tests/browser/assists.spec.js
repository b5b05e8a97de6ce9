import { expect, test } from "./support/app.js";
import { contrast } from "./support/color.js";
import { finger, startWith } from "./support/gestures.js";
import { P, TWO, solve } from "./support/puzzles.js";

const spoken = (app) => app.page.locator("#app > * > [aria-live]");
const lit = (app) => app.board.locator(".same");
const EIGHTS = P.match(/8/g).length;

test("a wrong digit shows at once: mid-game, after undo, after a reload and from another tab", async ({ app, page }) => {
  await app.play();
  await app.press("3");
  await app.toggle("Show a wrong digit");
  await app.shows(1, 1, "3, wrong");
  await app.enter(1, 2, "4");
  await expect(spoken(app)).toHaveText("4 in row 1, column 2, wrong");
  await app.press("6");
  await app.shows(1, 2, "6");
  await app.press("Control+z");
  await page.reload();
  await app.shows(1, 2, "4, wrong");
  const other = await app.newTab();
  await other.play();
  await other.enter(1, 3, "5");
  await app.shows(1, 3, "5, wrong");
});

test("a digit of either solution is not called wrong", async ({ app }) => {
  await startWith(app, "show-mistakes");
  await app.play(TWO);
  await app.enter(2, 5, "1");
  await app.shows(2, 5, "1, conflict, wrong");
  for (const digit of "67") {
    await app.enter(1, 2, digit);
    await app.shows(1, 2, digit);
  }
});

test("automatic candidates follow the digits, stay struck, and leave notes and Redo alone", async ({ app, page }) => {
  await app.play();
  await app.enter(1, 3, "Shift+Digit9");
  await app.enter(1, 2, "6", "Control+z");
  await app.toggle("Auto-delete");
  await app.toggle("Keep candidates");
  await app.shows(1, 1, "empty, pencil marks 3 4 5 6 9");
  await app.button("Redo").click();
  await app.enter(1, 1, "Shift+Digit3");
  await app.shows(1, 1, "empty, pencil marks 4 5 9");
  await page.reload();
  await app.enter(1, 2, "Delete");
  await app.shows(1, 1, "empty, pencil marks 4 5 6 9");
  await app.toggle("Keep candidates");
  await app.shows(1, 3, "empty, pencil marks 9");
});

test("the last singles are filled in, and the result names the assists", async ({ app, page }) => {
  await startWith(app, "auto-finish", "auto-candidates", "show-mistakes");
  await app.play(".".repeat(6) + solve(P).slice(6));
  await app.press("6");
  await app.shows(1, 1, "6, conflict, wrong");
  await app.press("5");
  await expect(app.status).toContainText("Solved");
  expect(await app.digits()).toBe(solve(P));
  await expect(page.getByText(/With help: automatic candidates, mistakes shown at once,? and an automatic finish/)).toBeVisible();
});

test("Ctrl+digit is a center mark while they are on, and turning them off hides them", async ({ app }) => {
  const isLeftToTheBrowser = () =>
    app.cell(1, 1).evaluate((cell) => cell.dispatchEvent(new KeyboardEvent("keydown", { key: "4", code: "Digit4", ctrlKey: true, bubbles: true, cancelable: true })));
  await app.play();
  expect(await isLeftToTheBrowser()).toBe(true);
  await app.toggle("Center marks");
  await app.enter(1, 1, "Control+3");
  expect(await isLeftToTheBrowser()).toBe(false);
  await app.shows(1, 1, "empty, center marks 3 4");
  await app.toggle("Center marks");
  await app.enter(1, 1, "Delete");
  await app.shows(1, 1, "empty");
  await expect(app.cell(1, 1).locator(".center")).toHaveCount(0);
  await app.toggle("Center marks");
  await app.shows(1, 1, "empty, center marks 3 4");
});

test("a shared position shows its center marks to a player who has them off", async ({ app }) => {
  await app.open(`play/${P}/1404vvvvv`);
  await app.shows(1, 1, "empty, center marks 3");
});

for (const theme of ["light", "dark", "tan", "retro"]) {
  test(`L shades and frames the cells with two marks, legibly in the ${theme} theme`, async ({ app, page }) => {
    await page.addInitScript((theme) => localStorage.setItem("ninefold.setting.theme", theme), theme);
    await app.play();
    await app.press("Shift+Digit3", "Shift+Digit4", "Escape", "l");
    await expect(app.cell(1, 1)).toHaveCSS("outline-style", "dotted");
    await expect(app.cell(1, 2)).toHaveCSS("outline-style", "none");
    const color = (locator, property) => locator.evaluate((element, property) => getComputedStyle(element)[property].match(/\d+/g).map(Number), property);
    expect(contrast(await color(app.cell(1, 1).getByText("3"), "color"), await color(app.cell(1, 1), "backgroundColor"))).toBeGreaterThanOrEqual(4.5);
    await app.press("l");
    await expect(app.cell(1, 1)).toHaveCSS("outline-style", "none");
  });
}

test("a digit typed with nothing selected is highlighted, until again, Escape or a selection", async ({ app }) => {
  await app.play();
  for (const end of ["8", "Escape", "ArrowDown"]) {
    await app.press("Escape", "8");
    await expect(lit(app)).toHaveCount(EIGHTS);
    await app.press(end);
    await expect(lit(app)).toHaveCount(0);
  }
  await expect(app.button("Undo")).toBeDisabled();
});

test("a mouse can hold a key, and double-click a lone mark", async ({ app, page }) => {
  await app.play();
  await app.key(5).hover();
  await page.mouse.down();
  await app.shows(1, 1, "empty, pencil marks 5");
  await page.mouse.up();
  await app.cell(1, 1).dblclick();
  await app.shows(1, 1, "5");
  await app.button("Undo").click();
  await app.shows(1, 1, "empty, pencil marks 5");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("a long press enters once in the other mode, and the next tap is a tap", async ({ app, page }) => {
    await app.play();
    const touch = await finger(page);
    await touch.down(app.key(3));
    await app.shows(1, 1, "empty, pencil marks 3");
    await touch.up();
    await app.radio("Pencil").tap();
    await app.key(3).tap();
    await app.key(4).tap();
    await app.shows(1, 1, "empty, pencil marks 4");
    await touch.down(app.key(5));
    await app.shows(1, 1, "5");
    await touch.up();
    await app.button("Undo").tap();
    await app.shows(1, 1, "empty, pencil marks 4");
  });

  test("sliding off a key enters nothing", async ({ app, page }) => {
    await app.freezeTime();
    await app.play();
    const touch = await finger(page);
    await touch.down(app.key(3));
    await touch.slideTo(app.key(5));
    await page.clock.runFor(2000);
    await touch.up();
    await app.key(9).tap();
    await app.button("Undo").tap();
    await app.shows(1, 1, "empty");
    await expect(app.button("Undo")).toBeDisabled();
  });

  test("in digit-first entry a long press picks the digit for the other mode", async ({ app, page }) => {
    await startWith(app, "digit-first");
    await app.play();
    const touch = await finger(page);
    await touch.down(app.key(3));
    await expect(app.radio("Pencil")).toBeChecked();
    await touch.up();
    await app.cell(1, 2).tap();
    await app.shows(1, 2, "empty, pencil marks 3");
  });

  test("a tap beside the board deselects, and then a key highlights, as it does on a given", async ({ app, page }) => {
    await app.play();
    const { x, y, width } = await app.board.boundingBox();
    await page.touchscreen.tap(x + width / 2, y - 20);
    await expect(app.selected).toHaveCount(0);
    await app.key(8).tap();
    await expect(lit(app)).toHaveCount(EIGHTS);
    await expect(app.key(8)).toHaveAttribute("aria-pressed", "true");
    await app.cell(1, 9).tap();
    await expect(lit(app)).toHaveCount(P.match(/2/g).length);
    await app.key(8).tap();
    await expect(lit(app)).toHaveCount(EIGHTS);
    await expect(app.button("Undo")).toBeDisabled();
  });

  test("a double tap places a lone mark with no dblclick, and on a digit selects no others", async ({ app, page }) => {
    await page.addInitScript(() => addEventListener("dblclick", (event) => event.stopImmediatePropagation(), true));
    await app.play();
    await app.press("Shift+Digit5");
    const touch = await finger(page);
    await touch.tapTwice(app.cell(1, 7));
    await expect(app.selected).toHaveCount(1);
    await touch.tapTwice(app.cell(1, 1), 1);
    await app.cell(9, 9).tap();
    await app.shows(1, 1, "empty, pencil marks 5");
    await touch.tapTwice(app.cell(1, 1));
    await app.shows(1, 1, "5");
  });
});
