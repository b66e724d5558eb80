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
    version: 1, id, name: "", created: updated, updated, revision: 1,
    board: {
      size: 15, k: 5, rule: "freestyle", first: "X", x: "", o: "", second_to_move: false, moves: moves.join(""),
      branches: [], commented: [], comments: [], line: moves.length, opponent: "human", computer: "", score: [0, 0, 0],
    },
  });
