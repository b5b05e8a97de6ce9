// Prints what dist/ weighs gzipped, and fails where a first game would have to wait for too much.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET = 450_000;

/** @param {RegExp} names @returns {number} */
function weigh(names) {
  const files = readdirSync("dist").filter((file) => names.test(file));
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0);
}

const [first, afterwards] = [weigh(/^(index\.html|page-.*)$/), weigh(/^worker-/)];
console.log(`before a first game: ${(first / 1000).toFixed(1)} kB gzipped, of ${BUDGET / 1000} kB allowed`);
console.log(`afterwards, the worker: ${(afterwards / 1000).toFixed(1)} kB gzipped`);
if (first > BUDGET) process.exitCode = 1;
