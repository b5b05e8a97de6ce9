import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { devices } from "@playwright/test";
import { expect, test } from "./support/app.js";
import { startWith } from "./support/gestures.js";

const FROZEN = readFileSync("tests/frozen/link-v2.txt", "utf8").slice("#/".length);
const DRAWN = "empty, pencil marks 4 6, mark 6 in color 3, strong link from 4 to 6 in r1c2, weak link from 4 to 4 in r2c1";
const tools = (app) => app.page.getByRole("group", { name: "Experts' tools" });
const spoken = (app) => app.page.locator("#app > * > [aria-live]");

/** The position of the frozen link. */
async function expectTheWork(app) {
  await app.shows(1, 1, "5, trial");
  await app.shows(1, 2, DRAWN);
  for (const kind of ["strong", "weak"]) await expect(app.page.locator(`.${kind}-link`)).toHaveAttribute("d", /Q/);
  await expect(app.cell(1, 2).getByText("6")).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
}

/** Makes that position with a pointer alone. */
async function work(app, press) {
  const use = async (...controls) => {
    for (const control of controls) await control[press]();
  };
  await use(app.radio("Pencil"), app.cell(2, 1), app.key(4), app.cell(1, 2), app.key(4), app.key(6));
  await use(app.button("Paint"), app.key("Color 3"), app.key(6), app.button("Strong"), app.key(4), app.key(6));
  await use(app.button("Checkpoint"), app.button("Weak"), app.key(4), app.cell(2, 1), app.key(4));
  await use(app.radio("Normal"), app.cell(1, 1), app.key(5));
}

test("a beginner has none of the tools, and their keys do nothing", async ({ app }) => {
  await app.play();
  await app.press("t", "m", "s", "5");
  await app.shows(1, 1, "5");
  await expect(tools(app)).toHaveCount(0);
});

test("by keyboard alone, the work is announced, saved, shared and undone", async ({ app, page }) => {
  await startWith(app, "expert-tools");
  await app.play();
  await app.press("ArrowDown", "Shift+Digit4", "ArrowUp", "ArrowRight", "Shift+Digit4", "Shift+Digit6", "m", "3", "6");
  await expect(spoken(app)).toHaveText("Color 3 on mark 6 in row 1, column 2");
  await app.press("s", "4", "6", "t", "w", "4");
  await expect(app.status).toContainText("From 4 in r1c2");
  await app.press("ArrowDown", "ArrowLeft", "4", "Escape", "ArrowUp", "5");
  await page.reload();
  await expectTheWork(app);
  expect(await app.cell(1, 1).evaluate((cell) => getComputedStyle(cell, "::before").borderTopStyle)).toBe("dashed");

  await app.menu("Share");
  await app.dialog.getByRole("radio").last().check();
  await expect(app.dialog.getByRole("textbox")).toHaveValue(`${app.url}#/${FROZEN}`);
  await app.press("Escape");
  await app.enter(1, 1, "u");
  await app.shows(1, 1, "empty");
  await app.press("Control+z", "y");
  await app.shows(1, 1, "5");
  await app.press("d");
  await app.shows(1, 2, "empty, pencil marks 4 6");
  await app.press(...Array(10).fill("Control+z"));
  await app.shows(2, 1, "empty");
  await expect(app.button("Undo")).toBeDisabled();
});

test("by mouse alone", async ({ app }) => {
  await startWith(app, "expert-tools");
  await app.play();
  await work(app, "click");
  await expectTheWork(app);
  await app.button("Keep").click();
  await app.shows(1, 1, "5");
});

test("with a pen in hand, the mouse draws on the mark that it clicks", async ({ app }) => {
  await startWith(app, "expert-tools");
  await app.play();
  const click = (row, digit) => app.cell(row, 1).getByText(digit).click();
  await app.press("f");
  await click(1, "9");
  await app.shows(1, 1, "empty, pencil marks 3 4 5 6 9");
  await app.button("Strong").click();
  await click(1, "4");
  await click(2, "6");
  await app.shows(1, 1, "empty, pencil marks 3 4 5 6 9, strong link from 4 to 6 in r2c1");
});

for (const [way, open] of Object.entries({
  opened: (app) => app.open(FROZEN),
  pasted: async (app) => (await app.open(), await app.paste(`https://example.org/#/${FROZEN}`), app.dialog.getByRole("button", { name: /^Play/ }).click()),
})) {
  test(`with the setting off, a link that is ${way} shows its work, which can be cleared`, async ({ app }) => {
    await open(app);
    await expectTheWork(app);
    await expect(tools(app).getByRole("button")).toHaveText(["Keep", "Return", "Clear"]);
    await app.button("Return").click();
    await app.shows(1, 1, "empty");
    await app.button("Clear").click();
    await app.shows(1, 2, "empty, pencil marks 4 6");
    await expect(tools(app)).toHaveCount(0);
  });
}

for (const theme of ["light", "dark", "tan", "retro"]) {
  test(`axe finds nothing in the tools or their work in the ${theme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript((theme) => localStorage.setItem("ninefold.setting.theme", theme), theme);
    await startWith(app, "expert-tools", "highlight-pairs");
    await app.open(FROZEN);
    await expectTheWork(app);
    await app.press("s");
    const rules = { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } };
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ rules }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  for (const [width, height] of [[390, 664], [375, 553]]) {
    test(`by touch alone at ${width}x${height}`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      await startWith(app, "expert-tools");
      await app.play();
      await work(app, "tap");
      await expectTheWork(app);
      await app.button("Return").tap();
      await app.shows(2, 1, "empty, pencil marks 4");
    });
  }

  test("every control is wholly in view at every size", async ({ app, page }) => {
    const listed = Object.values(devices).filter(({ isMobile }) => isMobile).map(({ viewport }) => `${viewport.width}x${viewport.height}`);
    const sizes = new Set(["320x533", "375x553", "390x664", "390x720", "640x400", "800x360", "802x293", "1280x800", ...listed]);
    await startWith(app, "expert-tools", "center-marks");
    await app.open(FROZEN);
    await expect(app.button("Return")).toBeVisible();
    const faults = [];
    for (const size of sizes) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      const cut = await page.getByRole("main").evaluate(async (main) => {
        const controls = [...main.querySelectorAll("button, input, [role=grid]")].filter((control) => control.checkVisibility());
        const entries = await new Promise((resolve) => {
          const observer = new IntersectionObserver((entries) => (observer.disconnect(), resolve(entries)));
          controls.forEach((control) => observer.observe(control));
        });
        const isCut = ({ target, intersectionRatio }) => intersectionRatio < 0.98 || target.scrollWidth > target.clientWidth + 1;
        return entries.filter(isCut).map(({ target }) => target.ariaLabel ?? target.textContent);
      });
      if (cut.length > 0) faults.push(`${size}: ${cut.join(", ")}`);
    }
    expect(faults).toEqual([]);
  });
});
