// Prints what dist/ weighs gzipped, and fails where it is over budget.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @type {[string, RegExp, number][]} */
const BUDGETS = [
  ["first board", /^(index\.html|page-.*)$/, 200_000],
  ["with the worker", /^(index\.html|page-.*|worker-.*)$/, 450_000],
];

for (const [name, files, budget] of BUDGETS) {
  const sizes = readdirSync("dist")
    .filter((file) => files.test(file))
    .map((file) => gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`${name}: ${(total / 1000).toFixed(1)} kB gzipped, of ${budget / 1000} kB allowed`);
  if (total > budget) process.exitCode = 1;
}
