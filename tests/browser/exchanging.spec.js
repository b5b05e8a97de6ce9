import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect, test } from "./support/app.js";
import { HARDEST, P, TWO, solve } from "./support/puzzles.js";

const file = (text) => ({ name: "puzzles.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
const drawn = (line) => line.match(/.{9}/g).map((row) => row.match(/.../g).map((box) => [...box].join(" ")).join(" | ")).join("\n");

const pagesOf = (pdf) => String(pdf).match(/\/Type\s*\/Page\b/g);
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Decodes the QR code from the pixels of a screenshot. */
async function scan(page) {
  const picture = await page.getByRole("img", { name: "QR code" }).screenshot();
  await page.addScriptTag({ path: fileURLToPath(import.meta.resolve("jsqr")) });
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return window.jsQR(context.getImageData(0, 0, image.width, image.height).data, image.width, image.height)?.data;
  }, [...picture]);
}

async function markUp(app) {
  await app.play();
  await app.press("5", "ArrowRight", "x", "4", "6", "v", "3");
  await app.menu("Share or export");
  await app.radio("My position").click();
}

async function isMarkedUp(app) {
  await app.shows(1, 1, "5");
  await app.shows(1, 2, "empty, pencil marks 4 6, color 3");
}

test("a paste anywhere shows a preview with its verdict and level, and then plays", async ({ app }) => {
  await app.open();
  await app.paste(`Can anyone help?\n\n${drawn(P)}\n\nThanks!`);
  await expect(app.dialog).toContainText(/One solution\. Easy, rated/);
  await app.press("Enter");
  await expect(app.timer).toBeVisible();
  expect(await app.givens()).toBe(P);
});

test("a dropped file is read, and its title stays text", async ({ app, page }) => {
  await app.open();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "puzzle.sdk"));
    document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
  }, `#D<img src=x> title\n${P.match(/.{9}/g).join("\n")}`);
  await expect(app.dialog.getByRole("heading", { name: "<img src=x> title" })).toBeVisible();
});

test("a refusal names its cause, and keeps the game and the text", async ({ app, page }, info) => {
  await app.play();
  await app.press("5");
  await app.paste(P.slice(1));
  await expect(app.dialog).toContainText("80");
  await expect(page.getByRole("textbox")).toHaveValue(P.slice(1));
  await writeFile(info.outputPath("huge.txt"), "1".repeat(34_000_000));
  await page.getByLabel("Choose a file").setInputFiles(info.outputPath("huge.txt"));
  await expect(app.dialog).toContainText("32 MB");
  await app.press("Escape");
  await app.shows(1, 1, "5");
});

test("a file of 50,000 puzzles opens a list to pick from", async ({ app, page }) => {
  await app.open();
  await app.button("Import").click();
  await page.getByLabel("Choose a file").setInputFiles(file(`${P}\n`.repeat(49_999) + HARDEST));
  await expect(app.dialog).toContainText("50000 puzzles");
  await page.getByRole("slider", { name: "Page" }).press("End");
  await app.button("50000\\.").click();
  await app.button("Play").click();
  await expect(app.timer).toBeVisible();
  expect(await app.givens()).toBe(HARDEST);
});

test("a position link carries entries, marks and colors, and survives a reload", async ({ app, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await markUp(app);
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await app.button("Copy link").click();
  await expect(app.dialog).toContainText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await app.open();
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await isMarkedUp(app);
  await page.reload();
  await isMarkedUp(app);
});

test("the QR code of a marked position is decoded from a 1x screen", async ({ app, page }) => {
  await app.play(HARDEST);
  for (const keys of [[], ["f"], ["Control+a", "v", "1", "5", "9"]]) {
    await app.press(...keys);
    await app.menu("Share or export");
    await app.radio("My position").click();
    const link = await page.getByRole("textbox").inputValue();
    for (const [width, height] of [[1280, 800], [375, 553], [802, 293]]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => scan(page), `${keys} at ${width}`).toBe(link);
    }
    await app.press("Escape");
    await app.cell(1, 2).click();
  }
});

test("a position copied as a line or a grid has its entries, and a note of what is left out", async ({ app, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await markUp(app);
  await app.button("Line").click();
  await expect(app.dialog).toContainText("holds no marks or colors");
  expect(await clipboard(page)).toBe(`5${P.slice(1)}`);
  await app.button("Grid").click();
  await expect.poll(() => clipboard(page)).toContain("| 5 . . | . . . | 8 1 2 |");
  await app.button("Candidate grid").click();
  await expect(app.dialog).toContainText("holds no colors");
});

test("the Solution page shares the puzzle, and the solution when asked", async ({ app, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(`solve/${P}`);
  await app.button("Share").click();
  await app.button("Line").click();
  await expect.poll(() => clipboard(page)).toBe(P);
  await app.radio("The solution").click();
  await expect(page.getByRole("textbox")).toHaveValue(`${app.url}#/solve/${P}`);
  await app.button("Line").click();
  await expect.poll(() => clipboard(page)).toBe(solve(P));
});

test("what is downloaded reads back, and the pictures are pictures", async ({ app, page }) => {
  await markUp(app);
  expect(String(await app.download(() => app.button("SVG").click()))).toContain("<svg");
  expect(String((await app.download(() => app.button("PNG").click())).subarray(1, 4))).toBe("PNG");
  const json = await app.download(() => app.button("JSON").click());
  await app.open();
  await page.evaluate(() => localStorage.clear());
  await app.button("Import").click();
  await page.getByLabel("Choose a file").setInputFiles(file(json));
  await app.dialog.getByRole("button", { name: "Play" }).click();
  await isMarkedUp(app);
});

test("a booklet prints black on white, on as many pages of A4 as of Letter, either way up", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("print");
  await page.getByRole("slider", { name: "Puzzles" }).fill("6");
  await expect(app.status).toContainText("7 of 7");
  await page.getByRole("checkbox", { name: "Candidates" }).check();
  for (const [each, pages] of [["1", 7], ["2", 4], ["4", 2], ["6", 2]]) {
    await app.radio(each).click();
    for (const format of ["A4", "Letter"]) {
      for (const landscape of [false, true]) {
        expect(pagesOf(await page.pdf({ format, landscape })), `${each} to a page of ${format}, landscape: ${landscape}`).toHaveLength(pages + 2);
      }
    }
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.getByRole("img", { name: "1. Easy", exact: true }).locator("b").first()).toHaveCSS("color", "rgb(0, 0, 0)");
});

test("the current puzzle is printed from its game", async ({ app, page }) => {
  await app.play();
  await app.menu("Print this puzzle");
  await expect(page.getByRole("img").locator("b")).toHaveText(P.match(/\d/g));
});

test("a booklet's address brings back the same puzzles and solutions", async ({ app, page }) => {
  const sheets = async () => (await expect(app.status).toContainText("3 of 3"), page.getByRole("main").getByRole("img").allTextContents());
  await app.open("print");
  await page.getByRole("slider", { name: "Puzzles" }).fill("2");
  await page.getByRole("checkbox", { name: "Candidates" }).check();
  const [first, address] = [await sheets(), page.url()];
  expect(first).toHaveLength(6);
  await page.reload();
  expect(await sheets()).toEqual(first);
  await app.button("Other puzzles").click();
  await expect(page).not.toHaveURL(address);
  expect(await sheets()).not.toEqual(first);
  for (const broken of ["1/easy/0/4", "1/easy/37/4", "1/easy/4/0", "1/simple/4/4", "1/easy/4/4/more"]) {
    await app.open(`booklet/${broken}`);
    await expect(app.button("Print")).toHaveCount(0);
  }
});

test("Print says which levels do not fit, and its messages go with their mode", async ({ app, page }) => {
  await app.play();
  await app.open("booklet/1/easy+medium+hard/1/4");
  await expect(page.getByText("leaves out Medium and Hard")).toBeVisible();
  await expect(app.status).toContainText("1 of 1");
  await app.radio("The current puzzle").click();
  await expect(app.status).toBeEmpty();
  await expect(page.getByText("leaves out")).toHaveCount(0);
});

test("one of several solutions is printed as such", async ({ app, page }) => {
  await app.open(`solve/${TWO}`);
  await app.button("Play").click();
  await expect(app.timer).toBeVisible();
  await app.menu("Print this puzzle");
  await page.getByRole("checkbox", { name: "Solutions" }).check();
  await expect(page.getByRole("img", { name: "one of several solutions" })).toBeVisible();
});

test("a game prints as its board on one page, even with the menu open", async ({ app, page }) => {
  await app.play();
  await app.button("Menu").click();
  await expect(app.dialog).toBeVisible();
  for (const landscape of [false, true]) expect(pagesOf(await page.pdf({ format: "A4", landscape }))).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  await expect(app.dialog).toBeHidden();
});
