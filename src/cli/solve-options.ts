// Options and input that `solve` and `survey` share.
import { InvalidArgumentError, Option } from 'commander';
import { MAX_DEAL_NUMBER } from '../core/cards/shuffle.js';
import { VARIANT_IDS } from '../core/families/variants.js';

export interface DealRange {
  first: number;
  last: number;
}

const DEFAULT_TIME_LIMIT_MS = 10_000;

export function variantOption(): Option {
  return new Option('--variant <id>', 'the rules to play by').choices(VARIANT_IDS).makeOptionMandatory();
}

export function dealsOption(): Option {
  return new Option('--deals <numbers>', 'deal numbers, such as 1-1000,2024').argParser(parseDeals);
}

export function timeLimitOption(): Option {
  return new Option('--time-limit <ms>', 'how long to search each board')
    .argParser(parseCount)
    .default(DEFAULT_TIME_LIMIT_MS);
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

export function parseDeals(text: string): DealRange[] {
  return text.split(',').map((part) => {
    const match = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(part);
    if (!match) throw new InvalidArgumentError('Give numbers and ranges, such as 1-1000,2024.');
    const range = { first: Number(match[1]), last: Number(match[2] ?? match[1]) };
    if (range.first > range.last) throw new InvalidArgumentError(`The range ${part.trim()} runs backwards.`);
    if (range.first < 1 || range.last > MAX_DEAL_NUMBER) {
      throw new InvalidArgumentError(`Deal numbers run from 1 to ${MAX_DEAL_NUMBER}.`);
    }
    return range;
  });
}

export function* numbersIn(ranges: readonly DealRange[]): Generator<number> {
  for (const { first, last } of ranges) for (let number = first; number <= last; number++) yield number;
}

/** The same numbers in rising order, each once. */
export function withoutOverlaps(ranges: readonly DealRange[]): DealRange[] {
  const merged: DealRange[] = [];
  for (const range of ranges.toSorted((a, b) => a.first - b.first)) {
    const previous = merged.at(-1);
    if (previous && range.first <= previous.last) previous.last = Math.max(previous.last, range.last);
    else merged.push({ ...range });
  }
  return merged;
}
