import { cpus } from 'node:os';

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;
export const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(2)}%`;

/** The value that this share of the values does not exceed. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

/** Prints a Markdown table's head, and returns what prints a row, so that a long run shows its progress. */
export function startTable(head: string): (...cells: (string | number)[]) => void {
  const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);
  console.log();
  printRow(head);
  printRow(...head.split('|').map(() => '---'));
  return printRow;
}

export function describeMachine(): string {
  return `${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`;
}

/** The result, and the milliseconds of processor time that it took. */
export function timed<Result>(work: () => Result): [Result, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}
