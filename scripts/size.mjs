// Prints what dist/ weighs gzipped, and fails where a first game would have to wait for too much.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

const LIMIT = 450_000;

/** @param {RegExp} names @returns {number} */
function weigh(names) {
  const files = readdirSync("dist").filter((file) => names.test(file));
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0);
}

/** @param {number} bytes @returns {string} */
const inKilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

const first = weigh(/^(index\.html|page-.*)$/);
console.log(`before a first game: ${inKilobytes(first)} gzipped; the limit is ${inKilobytes(LIMIT)}`);
console.log(`afterwards: the worker ${inKilobytes(weigh(/^worker-/))}, the rest of the page ${inKilobytes(weigh(/^rest-/))}`);
if (first > LIMIT) process.exitCode = 1;
