// New games with a technique or a symmetry of the player's choice.
import { test, expect } from "./support/app.js";
import { P } from "./support/puzzles.js";

const choice = (app, name) => app.dialog.getByRole("combobox", { name });

/** Whether each given has another at the place that `move` takes it to. */
const keeps = (givens, move) =>
  [...givens].every((digit, index) => {
    const [row, column] = move(Math.floor(index / 9), index % 9);
    return (digit === ".") === (givens[row * 9 + column] === ".");
  });

async function openOptions(app) {
  await app.play();
  await app.press("n");
  await app.button("More options").click();
}

async function newGivens(app) {
  await expect(app.page).not.toHaveURL(new RegExp(`#/new/|${P.replaceAll(".", "\\.")}`));
  await expect(app.dialog).toBeHidden();
  return app.givens();
}

const titled = (app, level) => expect(app.page.getByRole("heading", { name: level })).toBeVisible();

test("the options are folded away, and offer by family the techniques that can be found", async ({ app }) => {
  await app.play();
  await app.press("n");
  await expect(app.button("More options")).toHaveAttribute("aria-expanded", "false");
  await expect(app.dialog.getByRole("combobox")).toHaveCount(0);
  await app.button("More options").click();
  await expect(app.button("More options")).toHaveAttribute("aria-expanded", "true");
  const techniques = choice(app, "Technique");
  await expect(techniques.locator("optgroup[label=Fish] option").first()).toHaveText("X-Wing");
  await expect(techniques.locator("option", { hasText: "Forcing Chain" })).toHaveText([/^Cell/, /^Region/, /^Dynamic/]);
  await expect(choice(app, "Symmetry").getByRole("option")).toHaveCount(10);
});

test("a game has the chosen technique, at that technique's level", async ({ app }) => {
  await openOptions(app);
  await choice(app, "Technique").selectOption("Swordfish");
  await choice(app, "Symmetry").selectOption("Left mirrors right");
  await app.button("Play at Hard level").click();
  const givens = await newGivens(app);
  await titled(app, "Hard");
  expect(keeps(givens, (row, column) => [row, 8 - column])).toBe(true);
  await app.cell(1, 1).click();
  await app.finishByKeyboard();
  await expect(app.link("Swordfish")).toBeVisible();
});

test("a level's card takes the options along, until they are folded away", async ({ app, page }) => {
  await openOptions(app);
  await choice(app, "Symmetry").selectOption("Quarter turn");
  await app.link("Medium").click();
  expect(keeps(await newGivens(app), (row, column) => [column, 8 - row])).toBe(true);
  await titled(app, "Medium");
  await page.goBack();
  await expect.poll(() => app.givens()).toBe(P);

  await openOptions(app);
  await choice(app, "Technique").selectOption("X-Wing");
  await app.button("More options").click();
  await app.link("Easy").click();
  await newGivens(app);
  await titled(app, "Easy");
});

test("the options work by keyboard alone", async ({ app }) => {
  await app.play();
  await app.press("n");
  await expect(app.dialog).toBeVisible();
  await app.link("Easy").focus();
  await app.press("Shift+Tab", "Shift+Tab", "Enter");
  await expect(choice(app, "Technique")).toBeVisible();
  await app.press("Tab", "Tab", "ArrowDown", "Tab", "Enter");
  expect(keeps(await newGivens(app), (row, column) => [column, 8 - row])).toBe(true);
});

test("a technique that is too hard for the level is named, with a level that suits it", async ({ app }) => {
  await app.open("new/easy/x-wing/diagonal");
  await expect(app.status).toHaveText("X-Wing is too hard for Easy puzzles. It first comes up at Hard level.");
  await app.button("Play at Hard level").click();
  expect(keeps(await newGivens(app), (row, column) => [column, row])).toBe(true);
  await titled(app, "Hard");
});

test("an address may leave out the technique or the symmetry, and says what is wrong with it", async ({ app }) => {
  for (const route of ["new/hard/flip", "new/hard/any/flip"]) {
    await app.open(route);
    expect(keeps(await newGivens(app), (row, column) => [8 - row, column])).toBe(true);
  }
  await app.open("new/random/xy-chain");
  await newGivens(app);
  await titled(app, "Master");
  await app.open("new/hard/guessing");
  await expect(app.status).toContainText("no such technique or symmetry");
});

test("a long search shows its progress and can be cancelled", async ({ app, page }) => {
  await app.open("new/extreme/nested-forcing-chain");
  const progress = page.getByRole("progressbar", { name: "Making a puzzle with Nested Forcing Chain" });
  await expect(progress).toHaveAttribute("value", /[1-9]/);
  await app.button("Cancel").click();
  await expect(page).toHaveURL(/#\/$/);
  await expect(progress).toHaveCount(0);
});

test("a search that finds nothing says so", async ({ app, page }) => {
  // A real one takes the whole budget, so the worker's reply is replaced: no words, and no puzzle.
  await page.addInitScript(() => {
    const postMessage = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!message.request) return postMessage.call(this, message);
      setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data: new Uint8Array([0, 0]) })));
    };
  });
  await app.open("new/medium/direct-claiming");
  await expect(app.status).toContainText("No puzzle like that turned up");
  await expect(app.button("Try again")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("the options come into view as they unfold", async ({ app }) => {
    await app.play();
    await app.press("n");
    await app.button("More options").tap();
    await expect(app.button("Play at")).toBeInViewport({ ratio: 1 });
    await expect(choice(app, "Technique")).toBeInViewport({ ratio: 1 });
  });
});
