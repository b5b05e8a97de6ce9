import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { HARDEST, P } from "./support/puzzles.js";

// Its first hint removes candidates.
const STALLED = "461759283879326.1.5234817961..6.5.2.23.194.7....2.8..13...42167.1..63842642817..9";

const words = (app) => app.coach.getByRole("group", { name: "Explanation" });
const overflow = (app) => words(app).evaluate((box) => box.scrollHeight - box.clientHeight);

async function explain(app, line) {
  await app.play(line);
  await app.press("h");
  await expect(app.button("Explain")).toBeVisible({ timeout: 120_000 });
  expect(await overflow(app)).toBeLessThan(3);
  await app.press("h");
  await expect(app.button("Apply")).toBeVisible();
}

/** The cell and the digit that the words end on, as a screen reader gets them. */
async function placement(app) {
  return (await words(app).textContent()).match(/\(r(\d)c(\d)\) is (\d)\.$/).slice(1);
}

test("a name in the words lights up its cells, by hover and by focus", async ({ app, page }) => {
  await explain(app, P);
  const [house, lit] = [words(app).getByText(/the yellow box/i), page.locator(".figure .glow")];
  await expect(house).toContainText(/\(box \d\)/);
  await house.hover();
  await expect(lit).toHaveCount(9);
  await app.timer.hover();
  await expect(lit).toHaveCount(0);
  await words(app).getByText("this cell").focus();
  const [row, column] = await placement(app);
  const [light, cell] = [await lit.boundingBox(), await app.cell(row, column).boundingBox()];
  expect(Math.abs(light.x - cell.x) + Math.abs(light.y - cell.y)).toBeLessThan(3);
});

test("a hint's candidates stand where the player's own marks would", async ({ app }) => {
  const places = () => app.cell(9, 8).locator("i").evaluateAll((marks) => marks.map((mark) => Math.round(mark.getBoundingClientRect().top)));
  await explain(app, STALLED);
  const drawn = await places();
  await app.press("Escape", "f");
  await expect(app.cell(9, 8)).toHaveAccessibleName(/pencil marks/);
  expect(drawn).toHaveLength(9);
  expect(drawn).toEqual(await places());
});

test("Another way shows a different step, and Apply makes that one", async ({ app }) => {
  await explain(app, P);
  const first = await words(app).textContent();
  await app.button("Another way").click();
  await expect(words(app)).not.toHaveText(first);
  const [row, column, digit] = await placement(app);
  await app.button("Apply").click();
  await app.shows(row, column, digit);
});

test("a lesson leads back to the same frame of the same hint", async ({ app, page }) => {
  await explain(app, STALLED);
  await app.press(">", ">", "<");
  await expect(app.coach).toContainText(/2 of \d/);
  const frame = await app.coach.textContent();
  for (const comeBack of [() => page.goBack(), () => app.button("Back to your game").click()]) {
    await app.link("Lesson").click();
    await expect(app.button("Back to your game")).toBeVisible();
    await comeBack();
    await expect(app.coach).toHaveText(frame);
  }
  await app.press("Escape", "h");
  await app.button("Close the hint").click();
  await app.finishByMouse();
  await expect(page.getByText(/· 1 hint$/)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a tap on a name lights it, and the keypad makes the move", async ({ app, page }) => {
    await explain(app, P);
    await words(app).getByText("this cell").tap();
    await expect(page.locator(".figure .glow")).toHaveCount(1);
    const [row, column, digit] = await placement(app);
    await app.key(digit).tap();
    await app.shows(row, column, digit);
    await expect(app.coach).toBeHidden();
  });

  test("Next alone walks a proof, with its words, its supposition, the board and the keypad in view", async ({ app, page }) => {
    await explain(app, HARDEST);
    const [next, apply] = [app.button("Next"), app.button("Apply")];
    const places = [await next.boundingBox(), await apply.boundingBox()];
    const frames = Number((await app.coach.textContent()).match(/1 of (\d+)/)[1]);
    for (let frame = 2; frame <= frames; frame++) {
      await next.tap();
      await expect(app.coach).toContainText(`${frame} of ${frames}`);
      if (frame < frames) await expect(app.coach.getByText(/^Supposing/)).toBeInViewport({ ratio: 0.99 });
      expect(await overflow(app)).toBeLessThan(3);
      await expect.poll(() => Promise.all([next.boundingBox(), apply.boundingBox()])).toEqual(places);
    }
    await expect(next).toBeDisabled();
    for (const part of [app.board, app.key(5)]) await expect(part).toBeInViewport({ ratio: 0.99 });
    await app.button("Back").tap();
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  });
});
