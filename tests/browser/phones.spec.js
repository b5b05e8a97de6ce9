import { expect, test } from "./support/app.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

async function fingers(app) {
  const session = await app.page.context().newCDPSession(app.page);
  const center = async ([row, column], id) => {
    const { x, y, width, height } = await app.cell(row, column).boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  };
  return async (type, ...cells) => session.send("Input.dispatchTouchEvent", { type, touchPoints: await Promise.all(cells.map(center)) });
}

// The last is a 1280x800 window at 200% zoom.
for (const [width, height] of [[320, 533], [390, 844], [800, 360], [768, 1024], [640, 400]]) {
  test(`board, keypad, modes and Undo are in view together at ${width}x${height}, and a hint moves nothing`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.play();
    for (const part of [app.board, app.key(1), app.key(9), app.radio("Color"), app.button("Undo"), app.button("Menu")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const place = await app.board.boundingBox();
    expect(place.width).toBeGreaterThanOrEqual(0.83 * Math.min(width, height));
    await app.button("Hint").tap();
    await app.button("Explain").tap();
    await expect(app.button("Apply")).toBeInViewport({ ratio: 0.99 });
    expect(await app.board.boundingBox()).toEqual(place);
  });
}

test("no page scrolls sideways at 320 px", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 533 });
  await app.play();
  for (const route of ["", "games", "daily", "learn", "stats", "print", "enter"]) {
    await app.open(route);
    expect(await page.getByRole("main").evaluate((main) => main.scrollWidth), route).toBe(320);
  }
});

test("dragging selects without scrolling", async ({ app }) => {
  await app.play();
  const [touch, place] = [await fingers(app), await app.board.boundingBox()];
  await touch("touchStart", [6, 1]);
  for (const row of [5, 4, 3]) await touch("touchMove", [row, 1]);
  await touch("touchEnd");
  await expect(app.selected).toHaveCount(4);
  expect(await app.board.boundingBox()).toEqual(place);
});

test("pinching zooms, and writes nothing", async ({ app, page }) => {
  await app.play();
  await app.toggle("Digit-first");
  await app.key(5).tap();
  const [touch, before] = [await fingers(app), await app.labels()];
  await touch("touchStart", [5, 4]);
  await touch("touchStart", [5, 4], [5, 5]);
  for (const spread of [1, 2, 3]) await touch("touchMove", [5, 4 - spread], [5, 5 + spread]);
  await touch("touchEnd");
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
  expect(await app.labels()).toEqual(before);
});

test("fast taps all count, and nothing calls up the system keyboard", async ({ app, page }) => {
  await app.play();
  await app.radio("Pencil").tap();
  await app.cell(9, 9).tap();
  for (const digit of [1, 1, 1, 2, 2, 3, 3, 3]) await app.key(digit).tap();
  await app.shows(9, 9, "empty, pencil marks 1 3");
  await expect(app.cell(9, 9)).toBeFocused();
  await expect(page.locator("textarea, [contenteditable], input:not([type=radio])")).toHaveCount(0);
});
