// Chooses the arrangement and the size of card that suit the room on the screen. Lengths are in pixels unless marked.
import {
  type Arrangement,
  CARD_WIDTH,
  columnHeight,
  INDEX_HEIGHT,
  type IndexSize,
} from '../../../src/core/art/index.js';
import { layOutTable, type TableLayout } from '../../../src/core/art/index.js';

export interface Room {
  width: number;
  height: number;
  /** The page's own limit on a card's width, which replaces the limit that the height sets. */
  widestCard?: number;
}

export interface TableNeeds {
  cells: number;
  /** The most cards that each column has held. */
  longest: readonly number[];
}

export interface Fit {
  cardWidth: number;
  indexSize: IndexSize;
  /** In card widths. */
  layout: TableLayout;
  /** Between neighbouring piles, in card widths. */
  gap: number;
  /** The most, in card widths, that shows of a covered card. */
  loosestStep: number;
}

const WIDEST_CARD = 124;
/** A low screen scrolls before it makes cards narrower than this. */
const NARROWEST_FOR_HEIGHT = 38;
const NARROWEST_REGULAR_INDEX = 62;
/** Narrower than this, no piles stand beside the columns, and more than ten columns stand in two rows. */
const NARROWEST_IN_ONE_ROW = 34;
/** In card widths. */
const GAPS = { least: 0.06, most: 0.26 };
const LOOSEST_STEP: Readonly<Record<IndexSize, number>> = { regular: 0.38, large: 0.58 };
/** How much of a covered card a finger needs. */
const FINGER = 24;
/** How many cards a column can gain on an even share of the deck before the table has to grow. */
const SPARE_CARDS = 3;

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));
const tightestStep = (indexSize: IndexSize): number => INDEX_HEIGHT[indexSize] / CARD_WIDTH;

/** The size of a card does not depend on `longest`, so it stays the same through a game. */
export function fitTable({ cells, longest }: TableNeeds, room: Room): Fit {
  const planned = Math.ceil(52 / longest.length) + SPARE_CARDS;
  const plan = (arrangement: Arrangement, step: number, gap = GAPS.least): TableLayout =>
    layOutTable({ arrangement, cells, gap, columnHeights: longest.map(() => columnHeight(planned, step)) });
  const byWidth = (arrangement: Arrangement): number => room.width / plan(arrangement, 0).width;
  const byHeight = (arrangement: Arrangement): number => {
    const [regular, large] = (['regular', 'large'] as const).map(
      (size) => room.height / plan(arrangement, tightestStep(size)).height,
    ) as [number, number];
    return regular >= NARROWEST_REGULAR_INDEX ? regular : large;
  };
  const widest = (arrangement: Arrangement): number =>
    Math.min(byWidth(arrangement), room.widestCard ?? Math.min(byHeight(arrangement), WIDEST_CARD));

  let arrangement: Arrangement = 'above';
  if (widest('beside') > widest('above') && byWidth('beside') >= NARROWEST_IN_ONE_ROW) arrangement = 'beside';
  if (longest.length > 10 && byWidth('above') < NARROWEST_IN_ONE_ROW) arrangement = 'wrapped';
  const floor = room.widestCard ? 0 : Math.min(NARROWEST_FOR_HEIGHT, byWidth(arrangement));
  const cardWidth = Math.max(1, floor, widest(arrangement));
  const indexSize = cardWidth >= NARROWEST_REGULAR_INDEX ? 'regular' : 'large';

  // What room is left over widens the gaps, and shows more of each covered card.
  const tightest = tightestStep(indexSize);
  const snug = plan(arrangement, tightest);
  const widthPerGap = plan(arrangement, tightest, GAPS.least + 1).width - snug.width;
  const gap = clamp(GAPS.least, GAPS.least + (room.width / cardWidth - snug.width) / widthPerGap, GAPS.most);
  const heightPerStep = plan(arrangement, tightest + 1).height - snug.height;
  const loosestStep = clamp(LOOSEST_STEP[indexSize], FINGER / cardWidth, 1);
  const step = clamp(
    tightest,
    tightest + (room.height / cardWidth - snug.height) / heightPerStep,
    loosestStep,
  );

  const columnHeights = longest.map((count) =>
    Math.max(columnHeight(planned, step), columnHeight(count, tightest)),
  );
  return {
    cardWidth,
    indexSize,
    gap,
    loosestStep,
    layout: layOutTable({ arrangement, cells, gap, columnHeights }),
  };
}
