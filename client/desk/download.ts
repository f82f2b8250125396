import Papa from 'papaparse';

/** Without it, Excel reads a file in the computer's old local encoding. */
const BYTE_ORDER_MARK = '\ufeff';

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** A text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function downloadCsv(name: string, rows: (string | number)[][]): void {
  const csv = Papa.unparse(rows, { escapeFormulae: true, quotes: (cell) => typeof cell === 'string' });
  download(`${name}.csv`, 'text/csv', BYTE_ORDER_MARK + csv);
}
