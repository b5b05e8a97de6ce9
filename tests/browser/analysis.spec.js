import { expect, test } from "./support/app.js";
import { NEARLY_DONE, P, TWO, UNSOLVABLE } from "./support/puzzles.js";

const HARD = ".7.1.....4.6.8......967.2.1..73..1....2.5.6....4..75..9.3.264......3.8.9.....1.2.";
const words = (page) => page.getByRole("group", { name: "Explanation" });

test("a puzzle's rating, graph and path show at once, and each step on the board", async ({ app, page }) => {
  await app.open(`solve/${HARD}`);
  await app.button("Analysis").click();
  await expect(page.getByText(/rated \d\.\d\. Solved from here in \d+ steps/)).toBeVisible();
  await expect(page.getByRole("img", { name: "Difficulty along the path" })).toBeVisible();
  await app.button("Pointing").first().click();
  await expect(page.getByRole("region", { name: "Pointing" })).toBeFocused();
  await expect(words(page)).not.toBeEmpty();
  expect(await app.digits()).not.toBe(HARD);
  await app.press("Escape");
  await expect(app.button("Pointing").first()).toBeFocused();
  expect(await app.digits()).toBe(HARD);

  await app.radio("Open steps").click();
  const pointing = page.getByRole("group").filter({ hasText: /^Pointing/ });
  await pointing.getByText("Pointing").first().click();
  await pointing.getByRole("button").first().click();
  await expect(page.getByRole("region", { name: "Pointing" })).toBeVisible();
  expect(await app.digits()).toBe(HARD);
  await expect(page.getByText("there are more").first()).toBeVisible();
});

test("a list is one stop for Tab, and a bar of the graph brings its line into view", async ({ app, page }) => {
  await app.open(`analysis/${HARD}`);
  const lines = page.getByRole("listitem").getByRole("button");
  await expect(app.status).toContainText("Choose a step");
  await lines.first().focus();
  await app.press("ArrowDown", "ArrowDown", "ArrowUp");
  await expect(lines.nth(1)).toBeFocused();
  await app.press("End");
  await expect(lines.last()).toBeFocused();
  await expect(lines.last()).toBeInViewport();
  await app.press("Shift+Tab");
  await expect(app.radio("Path")).toBeFocused();
  await app.press("Tab");
  await expect(lines.last()).toBeFocused();
  await app.press("Home");
  await expect(lines.first()).toBeFocused();

  const graph = page.getByRole("img", { name: "Difficulty along the path" });
  await graph.click({ position: { x: (await graph.boundingBox()).width * 0.8, y: 10 } });
  await expect(words(page)).not.toBeEmpty();
  await expect(page.getByRole("listitem").getByRole("button", { pressed: true })).toBeInViewport({ ratio: 0.9 });
  await expect(app.status).toBeEmpty();
});

test("from a game it asks first, takes the position with its mistake, and counts as help", async ({ app, page }) => {
  await app.play(NEARLY_DONE);
  await app.press("3");
  await app.menu("Analysis");
  await expect(page.getByRole("heading", { name: "This counts as help" })).toBeVisible();
  await expect(app.board).toBeHidden();
  await app.button("Show the analysis").click();
  await expect(app.status).toHaveText("The digit in r1c1 is wrong. The steps leave it out.");
  await page.reload();
  await expect(app.cell(1, 1)).toHaveAccessibleName(/3.*wrong/);
  await app.button("Back to the game").click();
  await app.enter(1, 1, "5", "ArrowRight", "6");
  await expect(page.getByText("With help: a look at the solution")).toBeVisible();
});

test("a link to it counts for later games of the puzzle", async ({ app, page }) => {
  await app.open(`analysis/${NEARLY_DONE}`);
  await expect(app.button("Full House")).toHaveCount(2);
  await app.play(NEARLY_DONE);
  await app.press("5", "ArrowRight", "6");
  await expect(page.getByText("With help: a look at the solution")).toBeVisible();
});

test("watching warns before it counts as help, and leads back to the game", async ({ app, page }) => {
  await app.play(NEARLY_DONE);
  await app.menu("Watch it solve");
  await expect(app.status).toContainText("counts as help");
  await app.button("Back to the game").click();
  await app.enter(1, 1, "5", "ArrowRight", "6");
  await expect(page.getByText("no hints")).toBeVisible();
});

test("it says when there is no solution, or several", async ({ app, page }) => {
  await app.open(`analysis/${UNSOLVABLE}`);
  await expect(app.status).toHaveText("This puzzle has no solution.");
  await expect(app.link("Edit the clues")).toBeVisible();
  await app.open(`analysis/${TWO}`);
  await expect(app.status).toContainText("several solutions");
  await expect(page.getByText("No step is open here")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("a step's words and its picture are in view together", async ({ app, page }) => {
    await app.open(`analysis/${P}`);
    await app.button("Hidden Single").first().tap();
    await app.button("Next step").tap();
    await expect(page.getByText(/^2\/\d\d$/)).toBeVisible();
    for (const part of [app.board, words(page), app.button("Close the step")]) await expect(part).toBeInViewport({ ratio: 1 });
  });
});
