// Prints what dist/ weighs gzipped, and fails where a first game would have to wait for too much.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

// The page is over its aim, as docs/performance.md reports. The limit only keeps it from growing further unseen.
const [AIM, LIMIT] = [450_000, 560_000];

/** @param {RegExp} names @returns {number} */
function weigh(names) {
  const files = readdirSync("dist").filter((file) => names.test(file));
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0);
}

const [first, afterwards] = [weigh(/^(index\.html|page-.*)$/), weigh(/^worker-/)];
console.log(`before a first game: ${(first / 1000).toFixed(1)} kB gzipped; the limit is ${LIMIT / 1000} kB`);
if (first > AIM) console.log(`that is ${((first - AIM) / 1000).toFixed(1)} kB over the aim of ${AIM / 1000} kB`);
console.log(`afterwards, the worker: ${(afterwards / 1000).toFixed(1)} kB gzipped`);
if (first > LIMIT) process.exitCode = 1;
