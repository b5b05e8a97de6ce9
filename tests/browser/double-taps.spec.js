// The second press goes to the same point, whatever lies there by then, as a finger's does.
import { expect, test } from "./support/app.js";
import { NEARLY_DONE, P } from "./support/puzzles.js";
import { record } from "./support/saves.js";

async function twice(control, press, delay) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await press(x + width / 2, y + height / 2);
  await control.page().waitForTimeout(delay);
  await press(x + width / 2, y + height / 2);
}

/** A busy machine could outwait the guard, so its clock is stopped. */
async function holdGuard(page) {
  await page.addStyleTag({ content: ".press-guard { animation-play-state: paused !important }" });
  await page.evaluate(() => (performance.now = () => 0));
}

const doubleClick = async (control, delay = 0) => (await holdGuard(control.page()), twice(control, (x, y) => control.page().mouse.click(x, y), delay));
const doubleTap = async (control) => (await holdGuard(control.page()), twice(control, (x, y) => control.page().touchscreen.tap(x, y), 80));

test("a double click on Delete deletes one game", async ({ app, page }) => {
  await app.open();
  await app.store([1, 2, 3, 4, 5].map((id) => record({ id, givens: P, moves: ["A1e5"] })));
  await app.open("games");
  await doubleClick(app.button("Delete").nth(2));
  await expect(page.getByRole("listitem")).toHaveCount(4);
});

test("a second click on Hint does not act on a mistake that has just been shown", async ({ app, page }) => {
  await app.play();
  await app.press("3", "ArrowRight", "6");
  await holdGuard(page);
  const { x, y } = await app.button("Hint").boundingBox();
  await page.mouse.click(x + 20, y + 20);
  await expect(app.coach).toContainText("A mistake");
  await page.mouse.click(x + 20, y + 20);
  await expect(app.coach).toContainText("A mistake");
  expect((await app.digits()).slice(0, 2)).toBe("36");
});

test("a double click on Menu leaves the menu open", async ({ app }) => {
  await app.open();
  await doubleClick(app.button("Menu"));
  await expect(app.dialog).toBeVisible();
});

test("the guard lifts by itself, and each deletion can be undone", async ({ app, page }) => {
  await app.open();
  await app.store([1, 2, 3].map((id) => record({ id, givens: P, moves: ["A1e5"] })));
  await app.open("games");
  for (let left = 3; left > 0; left--) await app.button("Delete").first().click();
  await expect(page.getByRole("listitem")).toHaveCount(0);
  for (let back = 1; back <= 3; back++) {
    await app.button("Undo").click();
    await expect(page.getByRole("listitem")).toHaveCount(back);
  }
});

test("a double click on Pause leaves the game paused", async ({ app }) => {
  await app.play();
  await doubleClick(app.button("Pause"));
  await expect(app.button("Resume")).toBeVisible();
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 553 } });

  for (const digit of [5, 6]) {
    test(`finishing with a double tap on key ${digit} stays on the result`, async ({ app }) => {
      await app.play(NEARLY_DONE);
      await app.enter(1, digit === 5 ? 2 : 1, String(11 - digit));
      await app.cell(1, digit === 5 ? 1 : 2).tap();
      await doubleTap(app.key(digit));
      await expect(app.status).toContainText("Solved");
      await expect(app.button("Replay")).toBeVisible();
      await expect(app.dialog).toBeHidden();
    });
  }

  test("a double tap on Explain applies nothing", async ({ app }) => {
    await app.play();
    await app.button("Hint").tap();
    await doubleTap(app.button("Explain"));
    await expect(app.button("Apply")).toBeVisible();
    expect(await app.digits()).toBe(P);
  });

  test("a double tap on Apply changes no mode", async ({ app }) => {
    await app.play();
    await app.press("h", "h");
    await doubleTap(app.button("Apply"));
    await expect.poll(() => app.digits()).not.toBe(P);
    await expect(app.radio("Normal")).toBeChecked();
  });

  test("a tap elsewhere ends the guard at once", async ({ app, page }) => {
    await app.play();
    await app.button("Hint").tap();
    await expect(app.coach).toBeVisible();
    await app.button("Close the hint").tap({ trial: true });
    await holdGuard(page);
    await app.button("Close the hint").tap();
    await expect(page.locator(".press-guard")).not.toHaveCount(0);
    await app.cell(2, 1).tap();
    await expect(page.locator(".press-guard")).toHaveCount(0);
  });

  test("a double tap on a key counts twice", async ({ app }) => {
    await app.play();
    await doubleTap(app.key(5));
    await app.shows(1, 1, "empty");
    await expect(app.button("Undo")).toBeEnabled();
  });
});
