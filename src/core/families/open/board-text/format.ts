import type { OpenState } from '../board.js';
import { writeFoundations } from '../../../text/foundations.js';

/** Writes Freecell Solver's format. */
export function formatBoard({ columns, cells, foundations }: OpenState): string {
  const lines = [
    writeFoundations(foundations),
    ...(cells.length ? [`Freecells: ${cells.map((card) => card ?? '-').join(' ')}`] : []),
    ...columns.map((column) => [':', ...column].join(' ')),
  ];
  return `${lines.join('\n')}\n`;
}
