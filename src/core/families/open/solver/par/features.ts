import { KING } from '../../../../cards/cards.js';
import { lowestBit } from '../../../../search/bits.js';
import { scramble } from '../../../../search/seen-set.js';
import * as codes from '../codes.js';
import type { CardCode } from '../codes.js';
import type { Links } from '../line/links.js';

const {
  CARDS,
  CELL,
  CODE_COUNT,
  codeOf,
  FLOOR,
  heightOf,
  lowestOf,
  ONE_RANK,
  rankOfCode,
  SUIT_COUNT,
  suitOfCode,
} = codes;
const { min, max } = Math;

export const FEATURES = [
  'blocker',
  'overSuit',
  'overLower',
  'overhang',
  'overHost',
  'stacked',
  'carried',
  'blockerRank',
  'builtOn',
  'sortedColumn',
  'emptyColumn',
  'baseRank',
  'baseCard',
  'cell',
  'cellPair',
  'cellRank',
  'away',
  'lag',
  'cover',
  'cover2',
  'toll',
  'homeless',
  'king',
  'indirect',
  'mobile',
  'easiest',
  'cellMobile',
  'sameKind',
  'noRoom',
  'sortedRank',
  'ready',
  'carriedLow',
  'sortedGap',
  'homelessNear',
  'fixedBase',
  'lowCover',
] as const;
const F = Object.fromEntries(FEATURES.map((n, i) => [n, i])) as Record<(typeof FEATURES)[number], number>;
const SALT = Int32Array.from({ length: CODE_COUNT }, (_, card) => scramble(card + 1));

export class Features {
  readonly counts = new Int32Array(FEATURES.length);
  family = 0;
  private readonly kindOf = new Uint8Array(CODE_COUNT);
  private readonly role = new Uint8Array(CODE_COUNT);
  private readonly above = new Uint8Array(CODE_COUNT);
  private readonly supply = new Int8Array(CODE_COUNT);
  private readonly exposed = new Uint8Array(CODE_COUNT);
  private readonly seenKind = new Int32Array(CODE_COUNT);
  private readonly suitRanks = new Int32Array(4);
  private readonly columnOf = new Uint8Array(CODE_COUNT);
  private readonly blockersIn = new Uint8Array(CODE_COUNT);
  private readonly heads = new Uint8Array(32);
  private stamp = 0;

  constructor(private readonly links: Links) {
    for (const card of CARDS)
      this.kindOf[card] = codeOf(rankOfCode(card), lowestBit(links.tables.alikeSuits[suitOfCode(card)]));
  }

  count(): Int32Array {
    const {
      links,
      counts,
      kindOf,
      role,
      above,
      supply,
      exposed,
      seenKind,
      suitRanks,
      columnOf,
      blockersIn,
      heads,
    } = this;
    const { under, over, tables, homes } = links;
    const { runs } = links.rules;
    supply.fill(0);
    exposed.fill(0);
    let blocker = 0,
      overSuit = 0,
      overLower = 0,
      overhang = 0,
      overHost = 0,
      stacked = 0,
      carried = 0,
      blockerRank = 0,
      builtOn = 0,
      sortedColumn = 0,
      baseRank = 0,
      baseCard = 0,
      cell = 0,
      cellRank = 0,
      easiest = 9,
      sameKind = 0,
      sortedRank = 0,
      carriedLow = 0,
      family = 0,
      headCount = 0,
      fixedBase = 0,
      lowCover = 0;
    const lag = lowestOf(homes);
    for (let i = 0; i < 52; i++) {
      const first = CARDS[i];
      const place = under[first];
      if (place === CELL) {
        cell++;
        cellRank += rankOfCode(first);
        role[first] = 0;
        above[first] = 0;
        columnOf[first] = 0;
        heads[headCount++] = first;
      }
      if (place !== FLOOR) continue;
      const stamp = ++this.stamp;
      suitRanks[0] = suitRanks[1] = suitRanks[2] = suitRanks[3] = 0;
      let base = first,
        card = first,
        count = 0;
      do {
        if (card !== first && !tables.buildsOn(card, base)) {
          fixedBase++;
        }
        role[card] = 0;
        above[card] = 0;
        columnOf[card] = first;
        baseCard++;
        suitRanks[card & 3] |= 1 << rankOfCode(card);
        seenKind[kindOf[card]] = stamp;
        base = card;
        card = over[card];
      } while (card !== 0 && rankOfCode(card) <= rankOfCode(base));
      let lowest = rankOfCode(base);
      baseRank += lowest;
      let head = base;
      if (card === 0) {
        sortedColumn++;
        sortedRank += lowest;
      }
      for (; card !== 0; base = card, card = over[card]) {
        const rank = rankOfCode(card);
        const isBuilt = tables.buildsOn(card, base);
        const isOverSuit = (suitRanks[card & 3] & ((1 << rank) - 1)) !== 0;
        if (isBuilt) {
          if (rank > lowest) carriedLow++;
        } else family = (family + SALT[card]) | 0;
        if (isBuilt && runs) {
          carried++;
          role[card] = 3;
        } else {
          if (isBuilt) builtOn++;
          supply[kindOf[base]]++;
          stacked += count++;
          blockerRank += rank;
          if (isOverSuit) overSuit++;
          if (rank > lowest) {
            overLower++;
            overhang += rank - lowest;
          }
          if (seenKind[kindOf[card + ONE_RANK]] === stamp) overHost++;
          if (lowest <= lag + 2) lowCover++;
          role[card] = isOverSuit ? 2 : 1;
          head = card;
        }
        above[card] = count;
        columnOf[card] = first;
        if (rank < lowest) lowest = rank;
        suitRanks[card & 3] |= 1 << rank;
        seenKind[kindOf[card]] = stamp;
      }
      supply[kindOf[base]]++;
      if (exposed[kindOf[base]] !== 0) sameKind++;
      exposed[kindOf[base]] |= count === 0 ? 3 : 1;
      blockersIn[first] = count;
      blocker += count;
      if (count > 0) {
        easiest = min(easiest, count);
        heads[headCount++] = head;
      }
    }
    let mobile = 0,
      cellMobile = 0,
      ready = 0,
      cover = 0,
      cover2 = 0,
      toll = 0,
      homeless = 0,
      king = 0,
      indirect = 0,
      away = 0,
      sortedGap = 0,
      homelessNear = 0;
    for (let i = 0; i < headCount; i++) {
      const card = heads[i];
      const host = exposed[kindOf[card + ONE_RANK]];
      if (under[card] === CELL) {
        if (host) cellMobile++;
      } else {
        if (host) mobile++;
        if (host === 3) ready++;
      }
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const height = heightOf(homes, suit);
      away += KING - height;
      let idle = 0,
        blocked = false;
      for (let rank = height + 1; rank <= KING; rank++) {
        const card = codeOf(rank, suit);
        if (rank <= height + 2) {
          const n = blockersIn[columnOf[card]] - above[card];
          if (rank === height + 1) cover += n;
          else cover2 += n;
        }
        const r = role[card];
        if (r === 0) {
          idle++;
          continue;
        }
        if (r === 3) continue;
        if (idle > 0) sortedGap++;
        toll += min(idle, 4);
        if (r === 2) blocked = true;
        if (idle === 0 && !blocked) continue;
        indirect++;
        if (rank === KING) king++;
        else if (supply[kindOf[card + ONE_RANK]]-- <= 0) {
          homeless++;
          if (r === 2) homelessNear++;
        }
      }
    }
    this.family = family;
    const c = counts;
    c[0] = blocker;
    c[1] = overSuit;
    c[2] = overLower;
    c[3] = overhang;
    c[4] = overHost;
    c[5] = stacked;
    c[6] = carried;
    c[7] = blockerRank;
    c[8] = builtOn;
    c[9] = sortedColumn;
    c[10] = links.emptyColumns;
    c[11] = baseRank;
    c[12] = baseCard;
    c[13] = cell;
    c[14] = (cell * (cell - 1)) / 2;
    c[15] = cellRank;
    c[16] = away;
    c[17] = lag;
    c[18] = cover;
    c[19] = cover2;
    c[20] = toll;
    c[21] = homeless;
    c[22] = king;
    c[23] = indirect;
    c[24] = mobile;
    c[25] = easiest;
    c[26] = cellMobile;
    c[27] = sameKind;
    c[28] = links.emptyCells + links.emptyColumns === 0 ? 1 : 0;
    c[29] = sortedRank;
    c[30] = ready;
    c[31] = carriedLow;
    c[32] = sortedGap;
    c[33] = homelessNear;
    c[34] = fixedBase;
    c[35] = lowCover;
    return counts;
  }
}
