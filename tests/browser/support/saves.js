// Writes records, as docs/saves.md describes them.
import { blanks, place, solve } from "./puzzles.js";

/** @param {string} text */
function checksum(text) {
  return [...text].reduce((hash, character) => Math.imul(hash ^ character.charCodeAt(0), 0x01000193) >>> 0, 0x811c9dc5).toString(16);
}

const sealed = (/** @type {string} */ text) => `${text}#${checksum(text)}`;

/** @param {string} givens */
export function entries(givens) {
  const solution = solve(givens);
  return blanks(givens).map((index) => `${"ABCDEFGHI"[place(index)[0] - 1]}${place(index)[1]}e${solution[index]}`);
}

/**
 * @param {{ id: number, givens: string, moves?: string[], board?: string, solved?: boolean, seconds?: number,
 *   hints?: number, rating?: number, daily?: string }} game
 */
export function record({ id, givens, moves = [], board = moves.join(""), solved = false, seconds = 60, hints = 0, rating = 12, daily = "" }) {
  const state = ["v1", givens, board, solved ? "solved" : "playing", seconds * 1000, hints, rating, daily, 1_700_000_000_000 + id, ""];
  const text = `${sealed(state.join(" "))}\n${sealed(moves.map((move) => `${move},`).join("") + "|")}`;
  return [`ninefold.game.${checksum(givens)}-${id.toString(16)}.${id.toString(16)}-1`, text];
}

/** A backup of these keys and values, none of which has a backslash or a tab. @param {string[][]} entries */
export function backup(entries) {
  return `${sealed(`Ninefold backup 1\n${entries.map(([key, text]) => `${key}\t${text.replaceAll("\n", "\\n")}\n`).join("")}`)}\n`;
}

/**
 * A solved game in version 2, whose moves have their times.
 * @param {{ id: number, givens: string, moves: [seconds: number, flips: string][], rating: number, incidents?: string }} game
 */
export function timedRecord({ id, givens, moves, rating, incidents = "" }) {
  const fields = { givens, board: entries(givens).join(""), time: moves[moves.length - 1][0] * 1000, hints: incidents.split("hint").length - 1, incidents, rating, played: 1_700_000_000_000 + id };
  const state = `v2 status=solved ${Object.entries(fields).flatMap(([name, value]) => (value === "" ? [] : `${name}=${value}`)).join(" ")}`;
  return [record({ id, givens })[0], `${sealed(state)}\n${sealed(moves.map(([seconds, flips]) => `${seconds}~${flips},`).join("") + "|")}`];
}
