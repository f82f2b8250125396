// The pyramid's shape. Its places are numbered from 0, row by row from the top left.

export const ROWS = [1, 2, 3, 4, 5, 6, 7];

export const PLACES = ROWS.flatMap((length, row) => Array.from({ length }, (_, seat) => ({ row, seat })));

/** For each place, the two in the next row that lie on it. The last row has none. */
export const COVERS: readonly (readonly number[])[] = PLACES.map(({ row }, place) =>
  row === ROWS.length - 1 ? [] : [place + row + 1, place + row + 2],
);
