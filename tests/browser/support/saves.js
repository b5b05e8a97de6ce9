// Writes version 1 records, as docs/saves.md describes them.
import { blanks, place, solve } from "./puzzles.js";

function checksum(text) {
  return [...text].reduce((hash, character) => Math.imul(hash ^ character.charCodeAt(0), 0x01000193) >>> 0, 0x811c9dc5).toString(16);
}

const sealed = (text) => `${text}#${checksum(text)}`;

export function entries(givens) {
  const solution = solve(givens);
  return blanks(givens).map((index) => `${"ABCDEFGHI"[place(index)[0] - 1]}${place(index)[1]}e${solution[index]}`);
}

export function record({ id, givens, moves = [], solved = false, seconds = 60, hints = 0, rating = 12, daily = "", played = 1_700_000_000_000 + id }) {
  const state = ["v1", givens, moves.join(""), solved ? "solved" : "playing", seconds * 1000, hints, rating, daily, played, ""];
  const text = `${sealed(state.join(" "))}\n${sealed(moves.map((move) => `${move},`).join("") + "|")}`;
  return [`ninefold.game.${checksum(givens)}-${id.toString(16)}.${id.toString(16)}-1`, text];
}
