import { expect, test } from "./support/app.js";

test.beforeEach(({ app }) => app.play());

test("Shift with the numpad on Windows makes a pencil mark, and does not move", async ({ app }) => {
  await app.send({ key: "Shift", code: "ShiftLeft" }, "keyup");
  await app.send({ key: "ArrowLeft", code: "Numpad4" });
  await app.shows(1, 1, "empty, pencil marks 4");
  await expect(app.cell(1, 1)).toBeFocused();
});

test("digits are typed on any layout", async ({ app }) => {
  for (const event of [{ key: "&" }, { key: "1", shiftKey: true }, { key: "۱" }]) {
    await app.enter(9, 1, "Delete");
    await app.send({ code: "Digit1", ...event });
    await app.shows(9, 1, "1");
  }
});

test("a modifier that was held when the window lost the focus does not stick", async ({ app, page }) => {
  await app.send({ key: "Shift", code: "ShiftLeft", shiftKey: true });
  await page.evaluate(() => ["blur", "focus"].forEach((type) => dispatchEvent(new Event(type))));
  await app.press("5");
  await app.shows(1, 1, "5");
});

test("Command works as Control does", async ({ app }) => {
  await app.press("5", "Meta+z");
  await app.shows(1, 1, "empty");
  await app.press("Meta+Shift+z");
  await app.shows(1, 1, "5");
  await app.press("Control+z", "Control+y");
  await app.shows(1, 1, "5");
});

test("Delete and zero erase what is shown, in either mode", async ({ app }) => {
  for (const key of ["Delete", "Backspace", "0"]) {
    await app.press("z", "5", "x", key);
    await app.shows(1, 1, "empty");
    await app.press("5", "z", key);
    await app.shows(1, 1, "empty");
  }
});

test("the board is one Tab stop, and Space presses a focused button", async ({ app }) => {
  await app.press("ArrowDown", "5", "Tab");
  await expect(app.radio("Normal")).toBeFocused();
  await app.press("Shift+Tab");
  await expect(app.cell(2, 1)).toBeFocused();
  await app.button("Undo").focus();
  await app.press("Space");
  await app.shows(2, 1, "empty");
  await expect(app.radio("Normal")).toBeChecked();
});

test("a dialog takes the focus, holds it, keeps keys from the board, and gives it back", async ({ app, page }) => {
  await app.press("?");
  await expect(app.dialog).toContainText("Fill pencil marks");
  for (const key of ["5", "Tab", "Tab", "Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab"]) {
    await app.press(key);
    expect(await page.evaluate(() => document.activeElement.closest("dialog") !== null)).toBe(true);
  }
  await app.press("Escape");
  await expect(app.cell(1, 1)).toBeFocused();
  await expect(app.selected).toHaveAccessibleName("Row 1, column 1, empty");
});

test("pausing by key hides the board, takes no moves, and gives the focus back", async ({ app }) => {
  await app.press("ArrowRight", "p", "5", "ArrowRight");
  await expect(app.board).toBeHidden();
  await app.press("p");
  await expect(app.cell(1, 2)).toBeFocused();
  await app.shows(1, 2, "empty");
});

test("single-letter keys can be turned off", async ({ app }) => {
  await app.toggle("Single-letter keys");
  await app.enter(1, 1, "f", "x", "5");
  await app.shows(1, 1, "5");
  await app.shows(1, 2, "empty");
});
