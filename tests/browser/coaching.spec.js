import { expect, test } from "./support/app.js";
import { HARDEST, LEVELS, P, SLOW_TO_BACKTRACK, TWO, UNSOLVABLE, solve } from "./support/puzzles.js";

async function applyHint(app) {
  await app.press("h");
  await expect(app.coach).toBeVisible();
  await app.press("h");
  if (await app.coach.isVisible()) await app.press("h");
}

for (const route of [...LEVELS.map((level) => `daily/2024-02-29/${level}`), `play/${TWO}`]) {
  test(`H alone finishes ${route}`, async ({ app, page }) => {
    await app.open(route);
    await expect(app.button("Hint")).toBeVisible();
    while (await app.button("Hint").isVisible()) await applyHint(app);
    await expect(app.status).toContainText("Solved");
    if (route.startsWith("daily")) {
      await page.getByRole("listitem").getByRole("link").last().click();
      await expect(app.button("Practice")).toBeVisible();
    }
  });
}

test("a hint says where, then why, then applies as one undo, and the board never moves", async ({ app }) => {
  await app.play();
  const place = await app.board.boundingBox();
  await app.button("Hint").click();
  await expect(app.coach).not.toContainText(/r\dc\d/);
  await app.button("Explain").click();
  await expect(app.coach).toContainText(/r\dc\d/);
  expect([await app.digits(), await app.board.boundingBox()]).toEqual([P, place]);
  await app.button("Apply").click();
  await expect(app.coach).toBeHidden();
  expect(await app.digits()).not.toBe(P);
  await app.button("Undo").click();
  expect(await app.digits()).toBe(P);
});

test("an edit or Escape closes a hint", async ({ app }) => {
  await app.play();
  for (const key of ["Shift+Digit5", "Escape"]) {
    await app.press("h");
    await expect(app.coach).toBeVisible();
    await app.press(key);
    await expect(app.coach).toBeHidden();
  }
});

test("a legal but wrong digit is named, with a way back", async ({ app }) => {
  await app.play();
  await app.enter(1, 2, "6", "ArrowLeft", "3");
  await app.enter(1, 3, "9", "h");
  await expect(app.coach).toContainText("r1c1");
  await app.button("Go back 2 moves").click();
  await app.shows(1, 1, "empty");
  expect((await app.digits()).slice(0, 3)).toBe(".6.");
  await expect(app.status).toContainText("Went back 2 moves");
  await app.press("Control+z", "h");
  await app.button("Just erase it").press("Enter");
  await expect(app.selected).toBeFocused();
  expect((await app.digits()).slice(0, 3)).toBe(".69");
});

test("a corrected slip gives back the marks that it took, and is no mistake", async ({ app }) => {
  await app.play();
  await app.press("f", "3");
  await app.shows(1, 2, "empty, pencil marks 4 5 6");
  await app.press("5");
  await app.shows(1, 2, "empty, pencil marks 3 4 6");
  await app.press("ArrowRight", "6", "h");
  await expect(app.button("Explain")).toBeVisible();
  expect((await app.digits()).slice(0, 2)).toBe("56");
});

test("a true candidate that was struck is reported, and never built on", async ({ app }) => {
  await app.play();
  await app.press("f", "x", "4", "5", "6", "9", "h");
  await expect(app.coach).toContainText("A mistake");
  await expect(app.coach).toContainText("r1c1");
  await app.button("Go back 3 moves").click();
  await app.shows(1, 1, "empty, pencil marks 3 5 6 9");
  await app.press("Control+z", "h");
  await expect(app.button("Refill")).toBeVisible();
  await app.press("h");
  await app.shows(1, 1, "empty, pencil marks 3 4 5 6 9");
});

test("Check offers to erase a wrong digit, or to go back a stated number of moves", async ({ app }) => {
  await app.play();
  await app.press("3", "ArrowRight", "6", "Enter", "Enter");
  await expect(app.button("Go back 2 moves")).toBeVisible();
  await app.button("Just erase it").click();
  await expect.poll(async () => (await app.digits()).slice(0, 2)).toBe(".6");
});

test("a long proof is walked link by link, and the next hint is a new step", async ({ app }) => {
  await app.play(HARDEST);
  const words = app.coach.getByRole("group", { name: "Explanation" });
  await app.press("h", "h");
  await expect(app.button("Apply")).toBeVisible({ timeout: 120_000 });
  const whole = await words.textContent();
  await app.button("Next").click();
  await expect(words).not.toHaveText(whole);
  await app.button("Back").click();
  await expect(words).toHaveText(whole);
  await app.press("h", "h", "h");
  await expect(app.button("Apply")).toBeVisible({ timeout: 120_000 });
  await expect(words).not.toHaveText(whole);
});

test("the solution is behind a confirmation, and leaves the game as it was", async ({ app }) => {
  await app.play();
  await app.press("3");
  await app.menu("Show solution");
  await app.dialog.getByRole("button", { name: "Show solution" }).click();
  await expect.poll(() => app.digits()).toBe(solve(P));
  await app.button("Hide solution").click();
  await app.shows(1, 1, "3");
});

test("of several solutions, the one shown agrees with the player", async ({ app }) => {
  await app.play(TWO);
  for (const [digit, other] of ["67", "76"]) {
    await app.enter(1, 2, digit);
    await app.menu("Show solution");
    await app.dialog.getByRole("button", { name: "Show solution" }).click();
    await app.shows(2, 2, other);
    await app.press("Escape");
  }
});

for (const method of ["Backtracking", "Elimination", "Logic"]) {
  test(`${method} is watched to its end, and the game is undisturbed`, async ({ app, page }) => {
    await app.play();
    await app.press("3");
    await app.menu("Watch it solve");
    await app.radio(method).click();
    await page.getByRole("slider", { name: "Speed" }).press("End");
    await app.button("Play").click();
    await expect(app.status).toHaveText("Solved.");
    expect(await app.digits()).toBe(solve(P));
    await app.button("Step back").click();
    await expect(app.status).not.toHaveText("Solved.");
    await page.goBack();
    await app.shows(1, 1, "3");
  });

  test(`${method} says so when there is no solution`, async ({ app }) => {
    await app.open(`watch/${UNSOLVABLE}`);
    await app.radio(method).click();
    await app.button("Skip to the end").click();
    await expect(app.status).toContainText("no solution");
  });
}

test("logic's steps can be clicked", async ({ app, page }) => {
  await app.open(`watch/${P}`);
  await app.button("Skip to the end").click();
  await expect(app.status).toHaveText("Solved.");
  await expect(page.getByRole("img", { name: "Difficulty along the path" })).toBeVisible();
  await page.getByRole("listitem").getByRole("button").nth(2).click();
  await expect(page.getByRole("row", { name: /^Logic/ }).getByRole("cell")).toHaveText(["3", "0", "0"]);
});

test("a search of millions of steps is paused midway, and goes on to its end", async ({ app, page }) => {
  const placements = page.getByRole("row", { name: /^Backtracking/ }).getByRole("cell").first();
  await app.open(`watch/${SLOW_TO_BACKTRACK}`);
  await app.radio("Backtracking").click();
  await page.getByRole("slider", { name: "Speed" }).fill("6");
  await app.button("Play").click();
  await expect(placements).toHaveText(/\d,\d{3}/);
  await app.button("Pause").click();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.status).not.toHaveText("Solved.");
  await app.button("Skip to the end").click();
  await expect(app.status).toHaveText("Solved.", { timeout: 120_000 });
  await expect(placements).toHaveText(/^\d\d,\d{3},\d{3}$/);
});

test("slow work is cancelled, and the engine works on", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (!(window.isStalled && message.request)) postMessage.call(this, message);
    };
  });
  await app.open(`watch/${P}`);
  await expect(page.getByRole("row", { name: /^Logic/ })).toBeVisible();
  await page.evaluate(() => (window.isStalled = true));
  await app.button("Skip to the end").click();
  await app.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await page.evaluate(() => (window.isStalled = false));
  await app.button("Skip to the end").click();
  await expect(app.status).toHaveText("Solved.");
});
