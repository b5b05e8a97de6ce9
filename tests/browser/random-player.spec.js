// A player who fills, guesses, corrects, checks, goes back and takes hints at random, with real input, and taps twice
// now and then. After each press the page is held to what must never happen.
// NINEFOLD_SEED and NINEFOLD_TURNS try other and longer runs.
import { expect, test } from "./support/app.js";
import { LEVELS, place, solve } from "./support/puzzles.js";
import { SEED, seeded } from "./support/random.js";

const TURNS = Number(process.env.NINEFOLD_TURNS ?? 100);
const TURNS_PER_GAME = 50;
const CELLS = [...Array(81).keys()];
const nameOf = (cell) => `r${place(cell)[0]}c${place(cell)[1]}`;

/** What the page shows, against a solution that owes nothing to the app. */
class View {
  constructor({ labels, status, coach, mode }, solution) {
    const digits = labels.map((label) => label.match(/column \d, (?:given )?(\d)/)?.[1]);
    const entered = CELLS.filter((cell) => digits[cell] && !labels[cell].includes("given"));
    Object.assign(this, { status, coach, mode, digits });
    this.board = labels.map((label) => label.replace(/, (conflict|wrong)/g, ""));
    this.marks = labels.map((label) => label.match(/pencil marks ([\d ]+)/)?.[1].split(" ") ?? []);
    this.empty = CELLS.filter((cell) => !digits[cell]);
    this.right = entered.filter((cell) => digits[cell] === solution[cell]);
    this.wrong = entered.filter((cell) => digits[cell] !== solution[cell]);
    this.calledWrong = CELLS.filter((cell) => labels[cell].includes(", wrong"));
    this.lacking = this.empty.filter((cell) => this.marks[cell].length && !this.marks[cell].includes(solution[cell]));
    this.isSound = !this.wrong.length && !this.lacking.length;
    this.isSolved = !this.wrong.length && !this.empty.length;
  }

  rightDigitsLostSince(earlier) {
    return earlier.right.filter((cell) => !this.right.includes(cell)).map(nameOf);
  }

  /** Each claim that the page makes and the board belies. */
  untruths() {
    const { status, coach, empty, wrong } = this;
    const counts = (pattern, cells) => !pattern.test(status) || Number(status.match(pattern)[1]) === cells.length;
    const namesOnly = (text, cells) => (text.match(/r\dc\d/g) ?? []).every((name) => cells.map(nameOf).includes(name));
    const claims = {
      "the number of empty cells": counts(/(\d+) cells? still empty/, empty),
      "the number of wrong digits": counts(/(\d+) digits? \w+ wrong/, wrong),
      "which digits are wrong": !/wrong:/.test(status) || namesOnly(status, wrong),
      "the cells that are shown as wrong": this.calledWrong.every((cell) => wrong.includes(cell)),
      "that all is right": !status.includes("so far is right") || !wrong.length,
      "that it is full": !status.includes("Full, but") || (!empty.length && wrong.length > 0),
      "whether it is solved": status.includes("Solved") === this.isSolved,
      "a hint that passes over a mistake": !coach || coach.includes("A mistake") || this.isSound,
      "a hint's wrong digits": !coach.includes("Just erase") || (wrong.length > 0 && namesOnly(coach, wrong)),
    };
    return Object.keys(claims).filter((claim) => !claims[claim]);
  }
}

class Player {
  /** How often each thing was done, and all that was done in this game, for a failure's message. */
  tally = {};
  story = [];

  constructor(app, seed, hasTouch) {
    Object.assign(this, { app, page: app.page, random: seeded(seed), hasTouch });
  }

  pick(items) {
    return items[this.random(items.length)];
  }

  note(deed, detail = "") {
    this.tally[deed] = (this.tally[deed] ?? 0) + 1;
    this.story.push(`${deed} ${detail}`.trim());
  }

  expect(value, rule) {
    return expect(value, `${rule}, after: ${this.story.join("; ")}`);
  }

  /** A day's puzzle is the same everywhere, so the seed decides it. */
  async startGame(number) {
    const route = `daily/2024-${1 + this.random(12)}-${1 + (number % 28)}/${this.pick(LEVELS.slice(0, 4))}`;
    await this.app.open();
    await this.app.open(route);
    await expect(this.app.button("Fill pencil marks")).toBeVisible();
    // A busy machine could outwait the guard against double taps, so it stands until the next `tap`.
    await this.page.addStyleTag({ content: ".press-guard { animation-play-state: paused !important }" });
    await this.page.evaluate(() => (performance.now = () => 0));
    Object.assign(this, { story: [route], solution: solve(await this.app.givens()), struck: new Set() });
    await this.look();
  }

  async look() {
    const shown = await this.page.evaluate(async () => {
      while (document.querySelector("progress:not([value])")) await new Promise(requestAnimationFrame);
      return {
        labels: [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel),
        status: document.querySelector("[role=status]").textContent,
        coach: document.querySelector("[role=group][aria-label=Coach]")?.textContent ?? "",
        mode: document.querySelector("[type=radio]:checked")?.labels[0].textContent,
      };
    });
    const view = (this.view = new View(shown, this.solution));
    this.expect(view.untruths(), `untrue in "${view.status}" or "${view.coach}"`).toEqual([]);
    // A wrong digit rightly keeps an answer out of its peers' lists.
    const lacking = view.wrong.length ? [] : view.lacking.filter((cell) => !this.struck.has(cell));
    this.expect(lacking.map(nameOf), "a list lacks an answer that nobody struck").toEqual([]);
    return view;
  }

  /** Taps as after a pause, and gives a way to tap the same spot again at once. */
  async tap(control) {
    const { x, y, width, height } = await control.evaluate((element) => {
      for (const guard of document.querySelectorAll(".press-guard")) guard.style.visibility = "hidden";
      element.scrollIntoView({ block: "nearest" });
      return element.getBoundingClientRect().toJSON();
    });
    const spot = [x + width / 2, y + height / 2];
    const press = () => (this.hasTouch ? this.page.touchscreen.tap(...spot) : this.page.mouse.click(...spot));
    await press();
    return press;
  }

  /** Presses a button, now and then twice. Only one that says `mayTakeDigits` may cost a right digit. */
  async press(name, { mayTakeDigits = false } = {}) {
    const [before, button] = [this.view, this.app.button(name).last()];
    this.note(name);
    const again = await this.tap(button);
    const after = await this.look();
    if (!mayTakeDigits) this.expect(after.rightDigitsLostSince(before), "a right digit went").toEqual([]);
    if (this.random(3)) return after;

    this.note("second tap");
    await again();
    const { board, mode } = await this.look();
    this.expect({ board, mode }, "a second tap changed the game").toEqual({ board: after.board, mode: after.mode });
    return after;
  }

  async keys(key, times = 1) {
    await this.app.press(...Array(times).fill(key));
    return this.look();
  }

  async write(cell, digit, { asMark = false } = {}) {
    const before = this.view;
    this.note(asMark ? "strike" : "enter", `${nameOf(cell)} ${digit}`);
    await this.tap(this.app.cell(...place(cell)));
    if (asMark) await this.app.press("x", digit, "z");
    else if (this.hasTouch) await this.tap(this.app.key(digit));
    else await this.app.press(digit);
    const { digits } = await this.look();
    const written = asMark || before.digits[cell] === digit ? undefined : digit;
    this.expect(digits, "a digit was not written as asked").toEqual(before.digits.with(cell, written));
  }

  async enterRightDigits() {
    for (let left = 1 + this.random(2); left > 0 && this.view.empty.length; left--) {
      const cell = this.pick(this.view.empty);
      await this.write(cell, this.solution[cell]);
    }
  }

  /** A guess among the marks is what takes other cells' marks away. */
  async guess() {
    const cell = this.pick(this.view.empty);
    if (cell === undefined) return;
    await this.write(cell, this.pick(this.view.marks[cell].filter((mark) => mark !== this.solution[cell])) ?? this.pick("123456789"));
  }

  /** Types the answer over a wrong digit, or the same digit again to take it out. */
  async correct() {
    const cell = this.pick(this.view.wrong);
    if (cell === undefined) return;
    this.note("correct");
    await this.write(cell, this.pick([this.solution[cell], this.view.digits[cell]]));
  }

  async strike() {
    const cell = this.pick(this.view.empty.filter((cell) => this.view.marks[cell].length > 2));
    if (cell === undefined) return;
    const mark = this.pick(this.view.marks[cell]);
    if (mark === this.solution[cell]) this.struck.add(cell);
    await this.write(cell, mark, { asMark: true });
  }

  async fill() {
    const { empty, wrong, marks } = await this.press("Fill pencil marks");
    const bare = wrong.length ? [] : empty.filter((cell) => !marks[cell].length && !this.struck.has(cell));
    this.expect(bare.map(nameOf), "Fill left a cell bare").toEqual([]);
  }

  async undo() {
    const [before, times] = [this.view, 1 + this.random(3)];
    this.note("undo", times);
    await this.keys("Control+z", times);
    if (!this.view.isSolved) await this.keys("Control+y", this.random(times));
    this.expect(this.view.mode, "Undo changed the mode").toBe(before.mode);
  }

  async reopen() {
    const { board } = this.view;
    this.note("reopen");
    await this.app.open();
    await this.page.goBack();
    await expect(this.app.button("Fill pencil marks")).toBeVisible();
    this.expect((await this.look()).board, "the game came back changed").toEqual(board);
  }

  async check() {
    const verdict = /wrong:|so far is right/;
    // With cells empty, Check counts them first.
    if (this.view.empty.length && !this.view.status.includes("still empty")) {
      this.note("count");
      await this.tap(this.app.button("Check"));
      this.expect((await this.look()).status, "Check did not count").toContain("still empty");
    }
    this.note("Check");
    await this.tap(this.app.button(this.view.empty.length ? "Review my digits" : "Check"));
    await expect(this.app.status).toHaveText(verdict);
    if ((await this.look()).wrong.length) await this.remedy();
  }

  async hint() {
    this.note("Hint");
    const again = await this.tap(this.app.button("Hint"));
    const found = await this.look();
    this.expect(found.coach, "no hint came").not.toBe("");
    if (!this.random(3)) {
      this.note("second tap");
      await again();
      this.expect((await this.look()).board, "a second tap acted on a hint unread").toEqual(found.board);
    }
    if (found.coach.includes("A mistake")) {
      await this.remedy();
    } else if (this.view.coach) {
      if (await this.app.button("Explain").count()) await this.press("Explain");
      const after = await this.press("Apply");
      this.expect([...after.wrong, ...after.lacking].map(nameOf), "a hint left a wrong digit, or a list without its answer").toEqual([]);
      this.expect(after.board, "a hint changed nothing").not.toEqual(found.board);
    }
    if (this.view.coach) await this.keys("Escape");
  }

  async remedy() {
    const canGoBack = await this.app.button("Go back").count();
    if (canGoBack && this.random(2)) return this.goBack();
    if (this.view.wrong.length) this.expect((await this.press("Just erase")).wrong, "a wrong digit stayed").toEqual([]);
    else this.expect((await this.press("Refill")).lacking, "a list was not mended").toEqual([]);
  }

  /** Undo is the measure of a move: so many of them must lead to the same board, and no fewer to a sound one. */
  async goBack() {
    const [before, moves] = [this.view, Number((await this.app.button("Go back").textContent()).match(/\d+/))];
    const after = await this.press("Go back", { mayTakeDigits: true });
    this.expect(after.status, "the number of moves changed").toContain(`Went back ${moves} move`);
    this.expect(after.isSound, "it went back to a board with a mistake").toBe(true);
    this.expect((await this.keys("Control+z")).board, "Undo did not bring all back").toEqual(before.board);
    const later = await this.keys("Control+z", moves - 1);
    // A list whose last mark is gone looks like no list at all.
    const hasEmptiedList = later.empty.some((cell) => this.struck.has(cell) && !later.marks[cell].length);
    this.expect(later.isSound && !hasEmptiedList, "it went back further than it had to").toBe(false);
    this.expect((await this.keys("Control+z")).board, `it did not go back ${moves} moves`).toEqual(after.board);
    this.expect((await this.keys("Control+y", moves + 1)).board, "Redo did not return").toEqual(after.board);
  }

  takeTurn() {
    const habits = { enterRightDigits: 4, guess: 4, correct: 2, strike: 2, fill: 2, undo: 2, check: 2, hint: 5, reopen: 1 };
    return this[this.pick(Object.entries(habits).flatMap(([habit, weight]) => Array(weight).fill(habit)))]();
  }
}

for (const [device, options] of Object.entries({ desktop: { hasTouch: false }, phone: { hasTouch: true, viewport: { width: 390, height: 664 } } })) {
  test.describe(device, () => {
    test.use(options);

    test("a random player loses no right digit, is told nothing untrue, and keeps every answer in the marks", async ({ app }) => {
      test.setTimeout(TURNS * 4000);
      const player = new Player(app, SEED * 2 + Number(options.hasTouch), options.hasTouch);
      for (let turn = 0, games = 0; turn < TURNS; turn++) {
        if (turn % TURNS_PER_GAME === 0 || player.view.isSolved) await player.startGame(games++);
        await player.takeTurn();
      }
      // A run that never met these would prove nothing.
      const deeds = ["second tap", "Fill pencil marks", "correct", "Check", "Go back", "Just erase", "Apply"];
      expect(deeds.filter((deed) => !player.tally[deed])).toEqual([]);
    });
  });
}
