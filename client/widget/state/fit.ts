// Chooses the arrangement and the size of card that suit the room on the screen. Lengths are in pixels unless marked.
import {
  type Arrangement,
  type Box,
  CARD_ASPECT,
  CARD_WIDTH,
  columnHeight,
  INDEX_HEIGHT,
  type IndexSize,
  layOutTable,
} from '../../../src/core/art/index.js';
import { UNSEEN } from '../../../src/core/cards/cards.js';
import type { FamilyId } from '../../../src/core/families/family.js';
import { firstShown, isInPicture, PACK, type Place } from './piles.js';

export interface Room {
  width: number;
  height: number;
  /** The page's own limit on a card's width, which replaces the limit that the height sets. */
  widestCard?: number;
}

export interface TableNeeds {
  family: FamilyId;
  places: readonly Place[];
  /** The greatest `lengthOf` that each column has had. */
  longest: readonly number[];
}

/** In card widths. */
export interface Layout {
  width: number;
  height: number;
  /** One for each place, in their order. */
  boxes: Box[];
  /** Round the foundations, if there are any. */
  tray?: Box;
}

export interface Fit {
  cardWidth: number;
  indexSize: IndexSize;
  arrangement: Arrangement;
  layout: Layout;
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
/** How long a column can be before the table has to grow. */
const PLANNED_LENGTH: Partial<Record<FamilyId, number>> = { klondike: 11, spider: 13, golf: 5 };
/** In the other games, it is this many more than an even share of the deck. */
const SPARE_CARDS = 3;
/** What shows of a face-down card, as a share of what shows of a face-up one. */
const BACK_SHARE = 0.32;
/** In card widths: what shows of a covered card of a fanned waste, and of each deal in Spider's stock. */
const SIDE_STEP = { waste: 0.45, deal: 0.2 };

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));
const tightestStep = (indexSize: IndexSize): number => INDEX_HEIGHT[indexSize] / CARD_WIDTH;

/** The length of a column's first cards, in face-up cards. */
export function lengthOf({ cards }: Place, count = cards.length): number {
  const backs = Math.min(count, cards.lastIndexOf(UNSEEN, -2) + 1);
  return count - backs * (1 - BACK_SHARE);
}

/** A pyramid or peaks, as the rules draw them. */
function layOutPicture(places: readonly Place[]): Layout {
  const boxes = places.map(({ x, y }) => ({ x, y: y * CARD_ASPECT, width: 1, height: CARD_ASPECT }));
  const [width, height] = [Math.max(...boxes.map(({ x }) => x)), Math.max(...boxes.map(({ y }) => y))];
  return { boxes, width: width + 1, height: height + CARD_ASPECT };
}

/** A stock and a waste stand where another game has its cells. */
function layOut(
  places: readonly Place[],
  arrangement: Arrangement,
  gap: number,
  columnHeights: number[],
): Layout {
  if (places.some(isInPicture)) return layOutPicture(places);
  const foundations = places.filter(({ kind }) => kind === 'foundation').length;
  const cells = places.length - foundations - columnHeights.length;
  const table = layOutTable({ arrangement, cells, foundations, gap, columnHeights });
  const boxes = [...table.cells, ...table.foundations, ...table.columns];
  return { width: table.width, height: table.height, boxes, tray: foundations > 0 ? table.tray : undefined };
}

/** The size of a card does not depend on `longest`, so it stays the same through a game. */
export function fitTable({ family, places, longest }: TableNeeds, room: Room): Fit {
  const planned = PLANNED_LENGTH[family] ?? Math.ceil(52 / longest.length) + SPARE_CARDS;
  const plan = (arrangement: Arrangement, step: number, gap = GAPS.least): Layout =>
    layOut(
      places,
      arrangement,
      gap,
      longest.map(() => columnHeight(planned, step)),
    );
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
  const widthPerGap = plan(arrangement, tightest, GAPS.least + 1).width - snug.width || 1;
  const widestGap = clamp(
    GAPS.least,
    GAPS.least + (room.width / cardWidth - snug.width) / widthPerGap,
    GAPS.most,
  );
  // Beside the columns, gaps add to the height of the stacked foundations too.
  const isTooTall =
    plan(arrangement, tightest, widestGap).height > Math.max(snug.height, room.height / cardWidth);
  const gap = isTooTall ? GAPS.least : widestGap;
  const heightPerStep = plan(arrangement, tightest + 1).height - snug.height || 1;
  const loosestStep = clamp(LOOSEST_STEP[indexSize], FINGER / cardWidth, 1);
  const step = clamp(
    tightest,
    tightest + (room.height / cardWidth - snug.height) / heightPerStep,
    loosestStep,
  );

  const columnHeights = longest.map((length) =>
    Math.max(columnHeight(planned, step), columnHeight(length, tightest)),
  );
  const layout = layOut(places, arrangement, gap, columnHeights);
  return { cardWidth, indexSize, arrangement, gap, loosestStep, layout };
}

/** How far a card lies from the corner of its place's box, in card widths. A column closes up to fit its box. */
export function offsetOf(
  { family }: TableNeeds,
  fit: Fit,
  place: Place,
  box: Box,
  depth: number,
): { x: number; y: number } {
  if (place.fan === 'down') {
    const step = Math.min(fit.loosestStep, (box.height - CARD_ASPECT) / Math.max(1, lengthOf(place) - 1));
    return { x: 0, y: lengthOf(place, depth) * step };
  }
  const isDeals = place.id === PACK && family === 'spider';
  const spread = isDeals
    ? Math.floor(depth / 10) * SIDE_STEP.deal
    : Math.max(0, depth - firstShown(place)) * SIDE_STEP.waste;
  // Beside the columns, the room to spread is below.
  return fit.arrangement === 'beside' ? { x: 0, y: spread } : { x: spread, y: 0 };
}
