/**
 * Gives a function that draws whole numbers below its bound. It needs nothing around it, so a page can run it too.
 * @param {number} seed
 * @returns {(bound: number) => number}
 */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (bound) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
}

export const SEED = Number(process.env.NINEFOLD_SEED ?? 1);
