import { expect, test } from "./support/app.js";
import { SLOW_TO_BACKTRACK } from "./support/puzzles.js";

test("after End and Cancel, Play goes on from the place shown", async ({ app, page }) => {
  // The run stalls after a few frames, so that Cancel comes in its middle on any machine.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.requestsLeft = Infinity;
    Worker.prototype.postMessage = function (message) {
      if (!message.request || window.requestsLeft-- > 0) post.call(this, message);
    };
  });
  const placements = page.getByRole("row", { name: /^Backtracking/ }).getByRole("cell").first();
  await app.open(`watch/${SLOW_TO_BACKTRACK}`);
  await app.radio("Backtracking").click();
  await expect(placements).toHaveText("0");
  await page.evaluate(() => (window.requestsLeft = 5));
  await app.button("Skip to the end").click();
  await page.waitForFunction(() => window.requestsLeft < 0);
  await app.button("Cancel").click();

  const shown = await placements.evaluateHandle((cell) => {
    const count = () => Number(cell.textContent.replaceAll(",", ""));
    const counts = [count()];
    new MutationObserver(() => counts.push(count())).observe(cell, { subtree: true, characterData: true, childList: true });
    window.requestsLeft = Infinity;
    return counts;
  });
  await app.button("Play").click();
  await expect.poll(async () => (await shown.jsonValue()).length).toBeGreaterThan(2);
  const [before, ...after] = await shown.jsonValue();
  expect(before).toBeGreaterThan(1_000_000);
  expect(Math.min(...after)).toBeGreaterThanOrEqual(before);
  expect(after[0] - before).toBeLessThan(10);
});
