// The positions that follow one, for the search that decides a game. Only a step that cannot be undone leads to a new
// position: a base's move, or a card leaving the stock. Raising a loose card and taking it back undo each other, so
// a position stands for all the foundations that those reach, and is stored with every loose card raised.
import { KING } from '../../../cards/cards.js';
import { lowestBit } from '../../../search/bits.js';
import { codeOf, EMPTY_COLUMN, hostOf, kindOf, type Step, toColumn, toHome } from './codes.js';
import type { Layout } from './layout.js';
import { Position } from './position.js';

const ALL_KINDS = -1;
const NO_SUIT = -1;

/** For each value of `homes`, the last walk that met it. */
const walkedIn = new Float64Array(1 << 16);
let walk = 0;

export class Successors {
  private readonly child: Position;
  private readonly position: Position;
  private readonly drawsOne: boolean;
  /** The raises and take-backs from the position that is being expanded. */
  private readonly way: Step[] = [];
  /** The steps that lead on from there, the last first. */
  private readonly plan: Step[] = [];
  /** The cards that are worth moving to a column, and the bits of their host kinds. */
  private readonly movers: number[] = [];
  private wantedHosts = 0;
  /** The kinds whose room the walk's last step changed. */
  private changed = 0;

  constructor(
    private readonly layout: Layout,
    private readonly visit: (child: Position) => void,
  ) {
    this.position = new Position(layout);
    this.child = new Position(layout);
    this.drawsOne = layout.drawSize === 1;
  }

  expand(parent: Position): void {
    this.position.copy(parent);
    this.listMovers();
    walk++;
    this.walkFrom(ALL_KINDS, NO_SUIT);
  }

  /** During a visit, the steps that lead to its child. */
  stepsToChild(): Step[] {
    const steps = [...this.way, ...this.plan.toReversed()];
    this.playPlan(steps);
    return steps;
  }

  /** In draw one every card of the stock is always at hand, so none is played until another card needs it. */
  private listMovers(): void {
    const { position, movers } = this;
    const { dealtCards, stockCards, bottoms, dealtBit } = this.layout;
    movers.length = 0;
    const needsColumn = this.mayNeedColumn();
    for (let rest = position.bases; rest !== 0; rest &= rest - 1) {
      const card = dealtCards[lowestBit(rest)];
      const isBottom = (dealtBit[card] & bottoms) !== 0;
      if (!isBottom || (needsColumn && hostOf(card) < EMPTY_COLUMN)) movers.push(card);
    }
    for (let rest = this.drawsOne ? 0 : position.drawable; rest !== 0; rest &= rest - 1) {
      movers.push(stockCards[lowestBit(rest)]);
    }
    this.wantedHosts = 0;
    for (const card of movers) this.wantedHosts |= 1 << hostOf(card);
  }

  /** Moving a column's last dealt card only empties the column, which can wait until a King is ready for it. */
  private mayNeedColumn(): boolean {
    const { position } = this;
    const { dealtBit, stockBit, bottoms } = this.layout;
    for (let suit = 0; suit < 4; suit++) {
      const king = codeOf(KING - 1, suit);
      const isReady =
        ((dealtBit[king] & position.bases & ~bottoms) | (stockBit[king] & position.drawable)) !== 0;
      if (position.isHome(king) || (isReady && !position.hasRoom(EMPTY_COLUMN))) return true;
    }
    return false;
  }

  /**
   * Visits every state of the foundations that raises and take-backs reach. A plan that was legal before the walk's
   * last step is not offered again: its two results differ by that one step, so they win or lose together.
   */
  private walkFrom(changed: number, changedSuit: number): void {
    const { position } = this;
    walkedIn[position.homes] = walk;
    this.changed = changed;
    if (this.drawsOne || (changed & this.wantedHosts) !== 0) {
      for (const card of this.movers) this.offer(toColumn(card), hostOf(card), false);
    }
    for (let suit = 0; suit < 4; suit++)
      this.offerForSuit(suit, changedSuit === NO_SUIT || changedSuit === suit);

    const { room, homes } = position;
    for (let suit = 0; suit < 4; suit++) {
      const count = position.homeCount(suit);
      const unit = 1 << (suit << 2);
      if (count < KING && walkedIn[homes + unit] !== walk) {
        const card = codeOf(count, suit);
        if (position.hasRoom(kindOf(card)) && !position.isDealt(card) && !position.isInStock(card)) {
          position.raise(card);
          this.way.push(toHome(card));
          this.walkFrom(room ^ position.room, suit);
          this.way.pop();
          position.takeBack(card);
        }
      }
      if (count > 0 && walkedIn[homes - unit] !== walk) {
        const card = codeOf(count - 1, suit);
        if (position.hasRoom(hostOf(card)) && !position.isSafe(card)) {
          position.takeBack(card);
          this.way.push(toColumn(card));
          this.walkFrom(room ^ position.room, suit);
          this.way.pop();
          position.raise(card);
        }
      }
    }
  }

  /** The plans that end with a step to or from this suit's foundation, other than those that the walk takes. */
  private offerForSuit(suit: number, isNew: boolean): void {
    const { position, plan } = this;
    const count = position.homeCount(suit);
    if (this.drawsOne && count > 0) {
      const top = codeOf(count - 1, suit);
      if (!position.hasRoom(hostOf(top)) && !position.isSafe(top))
        this.offer(toColumn(top), hostOf(top), isNew);
    }

    let below = count;
    while (this.drawsOne && below < KING && position.isInStock(codeOf(below, suit))) below++;
    if (below === KING) return;
    const card = codeOf(below, suit);
    if (position.isInStock(card)) {
      if (!isNew || (position.drawable & this.layout.stockBit[card]) === 0) return;
      plan.push(toHome(card));
      this.emit();
      plan.pop();
    } else if (
      position.isDealt(card) ? position.isBase(card) : below > count || !position.hasRoom(kindOf(card))
    ) {
      for (let lower = below; lower > count; lower--) plan.push(toHome(codeOf(lower, suit)));
      this.offer(toHome(codeOf(count, suit)), kindOf(card), isNew);
      plan.length = 0;
    }
  }

  /** Adds a step to the plan, and finds it room in `kind`: in draw one, by playing cards from the stock. */
  private offer(step: Step, kind: number, wasNew: boolean): void {
    const { position, plan } = this;
    const isNew = wasNew || (this.changed & (1 << kind)) !== 0;
    plan.push(step);
    if (position.hasRoom(kind)) {
      if (isNew) this.emit();
    } else if (this.drawsOne && kind < EMPTY_COLUMN) {
      for (let twin = kind << 1; kindOf(twin) === kind; twin++) {
        if (position.isInStock(twin)) this.offer(toColumn(twin), kind + 2, isNew);
      }
    }
    plan.pop();
  }

  private emit(): void {
    this.playPlan(null);
    this.visit(this.child);
  }

  private playPlan(steps: Step[] | null): void {
    const { child, plan } = this;
    child.copy(this.position);
    for (let index = plan.length - 1; index >= 0; index--) child.play(plan[index]);
    settle(child, steps);
  }
}

/** Raises every loose card that can go home, and plays the safe ones. */
export function settle(position: Position, steps: Step[] | null): void {
  for (let suit = 0, idle = 0; idle < 4; suit = (suit + 1) & 3) {
    const count = position.homeCount(suit);
    const card = codeOf(count, suit);
    if (count < KING && isHarmless(position, card)) {
      position.play(toHome(card));
      steps?.push(toHome(card));
      idle = 0;
    } else idle++;
  }
}

function isHarmless(position: Position, card: number): boolean {
  if (position.isInStock(card)) return position.layout.drawSize === 1 && position.isSafe(card);
  if (!position.hasRoom(kindOf(card))) return false;
  return !position.isDealt(card) || (position.isBase(card) && position.isSafe(card));
}
