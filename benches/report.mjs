// What both benchmarks print with.

/**
 * @param {number[]} values
 * @param {number} share From 0 to 1.
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length - 1) * share)];
}

/** @param {...(string | number)} cells A name, then figures. */
export function printRow(...cells) {
  console.log(cells.map((cell, index) => (index ? String(cell).padStart(10) : String(cell).padEnd(36))).join(''));
}
