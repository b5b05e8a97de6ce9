// The app as a player meets it, by role and name. Any console error or outside request fails the test.
import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";
import { P, blanks, place, solve } from "./puzzles.js";

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.getByRole("grid", { name: "Sudoku board" });
    this.status = page.getByRole("status");
    this.timer = page.getByRole("timer");
    this.dialog = page.getByRole("dialog");
    this.coach = page.getByRole("group", { name: "Coach" });
    this.selected = page.getByRole("gridcell", { selected: true });
  }

  async open(route = "") {
    await this.page.goto(`${this.url}#/${route}`);
    await expect(this.button("Change theme")).toBeVisible();
    await this.hasLoaded();
  }

  /** Most screens and dialogs come after the first download, and take no keys until then. */
  async hasLoaded() {
    await expect(this.page.getByRole("progressbar", { name: "Loading" })).toHaveCount(0);
  }

  async play(line = P) {
    await this.open(`play/${line}`);
    await expect(this.button("Fill pencil marks")).toBeVisible();
  }

  cell(row, column) {
    return this.board.getByRole("gridcell", { name: `Row ${row}, column ${column},` });
  }

  button(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name}`) });
  }

  link(name) {
    return this.page.getByRole("link", { name: new RegExp(`^${name}`) });
  }

  key(name) {
    return this.page.getByRole("group", { name: "Keypad" }).getByRole("button", { name: new RegExp(`^${name}`) });
  }

  radio(name) {
    return this.page.getByRole("radio", { name, exact: true });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(row, column, ...keys) {
    await this.cell(row, column).click();
    await this.press(...keys);
  }

  /** Sends a key as another layout or system would. */
  async send(event, type = "keydown") {
    await this.page.evaluate(
      ([type, event]) => document.activeElement.dispatchEvent(new KeyboardEvent(type, { bubbles: true, cancelable: true, ...event })),
      [type, event],
    );
  }

  /** By way of the real clipboard, so that the browser's own handling of a paste runs too. */
  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("ControlOrMeta+v");
  }

  async shows(row, column, contents) {
    await expect(this.cell(row, column)).toHaveAccessibleName(`Row ${row}, column ${column}, ${contents}`);
  }

  async labels() {
    await expect(this.board).toBeVisible();
    return this.board.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  async givens() {
    return (await this.labels()).map((label) => label.match(/given (\d)/)?.[1] ?? ".").join("");
  }

  async digits() {
    return (await this.labels()).map((label) => label.match(/column \d, (?:given )?(\d)/)?.[1] ?? ".").join("");
  }

  async menu(entry) {
    await this.button("Menu").click();
    await this.dialog.getByRole("button", { name: entry }).click();
    await this.hasLoaded();
  }

  async toggle(setting) {
    await this.menu("Settings");
    await this.page.getByRole("checkbox", { name: setting }).click();
    await this.button("Close").click();
  }

  /** Types the solution, walking the board with the arrow keys from its first cell. */
  async finishByKeyboard() {
    const givens = await this.givens();
    for (const [index, digit] of [...solve(givens)].entries()) {
      if (givens[index] === ".") await this.press(digit);
      await this.press("ArrowRight", ...(index % 9 === 8 ? ["ArrowDown"] : []));
    }
  }

  async finishByMouse() {
    const givens = await this.givens();
    const solution = solve(givens);
    for (const index of blanks(givens)) {
      await this.cell(...place(index)).click();
      await this.key(solution[index]).click();
    }
  }

  async setHidden(hidden) {
    await this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  /** Stops the page's clock, so that only `page.clock` moves it. */
  async freezeTime(time = "2026-12-25T12:00:00") {
    await this.page.clock.install({ time: new Date(new Date(time) - 3_600_000) });
    await this.page.clock.pauseAt(time);
  }

  async store(entries) {
    await this.page.evaluate((entries) => entries.forEach(([key, value]) => localStorage.setItem(key, value)), entries);
  }

  async newTab() {
    return new App(await this.page.context().newPage(), this.url);
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  expectedErrors: [/^$/, { option: true }],
  app: async ({ page, context, host, expectedErrors }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => /^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url()) || faults.push(request.url()));
    await use(new App(page, host.url));
    expect(faults.filter((fault) => !expectedErrors.test(fault))).toEqual([]);
  },
});

export { expect };
