const column = (col) => (col < 26 ? "" : String.fromCharCode(96 + Math.floor(col / 26))) + String.fromCharCode(97 + (col % 26));

export const cellName = (col, row) => column(col) + (row + 1);

/** Moves that fill a board from the bottom without a run longer than two. */
export function drawnMoves(size, count) {
  const sides = [[], []];
  for (let row = 0; row < size; row++) {
    for (let col = 0; col < size; col++) sides[((col >> 1) + row) % 2].push(cellName(col, row));
  }
  return Array.from({ length: count }, (_, ply) => sides[ply % 2][ply >> 1]);
}

/** The text of a stored game. */
export const savedGame = (id, moves, updated) =>
  JSON.stringify({
    version: 2,
    about: { id, created: updated, updated, revision: 1 },
    game: { board: { rules: { size: 15, k: 5, rule: "freestyle", first: "X" }, moves: moves.join(""), played: moves.length } },
  });

/** A file of so many different games of 60 moves, one to a line. `batch` makes them differ from another file's. */
export function manyGames(count, batch = 0) {
  const opening = drawnMoves(15, 57).join("");
  const far = (index) => cellName(index % 15, 6 + Math.floor(index / 15));
  const ending = (number) => far(number % 75) + far(75 + Math.floor(number / 75) % 60) + cellName(batch * 2 + Math.floor(number / 4500), 5);
  return Array.from({ length: count }, (_, number) => opening + ending(number)).join("\n");
}
