// A deal is graded by how often a simulated player wins it. The player looks ahead with a narrow beam.
import type { Board } from '../../../cards/board.js';
import type { Budget } from '../../../search/budget.js';
import { Meter } from '../../../search/meter.js';
import type { Difficulty } from '../../../search/verdict.js';
import { gradeByWins, type Player, playOut, type Scale } from '../../classic/simulated-player.js';
import type { ClassicState } from '../../classic/state.js';
import type { Spider } from '../spider.js';
import { type Style, tryBeam } from './beam.js';
import { moveOf } from './line.js';
import type { Step } from './step.js';

interface Skill extends Scale {
  style: Omit<Style, 'random'>;
  /** Whether it tries moves and deals to see what they turn up, and takes them back. */
  undoes: boolean;
}

/** Each is just good enough to win some deals and lose others. With four suits that takes undo. */
const SKILL_BY_SUITS: Record<number, Skill> = {
  1: {
    style: { width: 2, patience: 2, faceDownCost: 36 },
    undoes: false,
    games: 10,
    winsForEasy: 8,
    winsForMedium: 6,
  },
  2: {
    style: { width: 4, patience: 5, faceDownCost: 32 },
    undoes: false,
    games: 8,
    winsForEasy: 6,
    winsForMedium: 3,
  },
  4: { style: { width: 10, patience: 12 }, undoes: true, games: 8, winsForEasy: 6, winsForMedium: 3 },
};

export function grade(rules: Spider, state: ClassicState, budget: Budget = {}): Difficulty {
  const skill = SKILL_BY_SUITS[rules.suitCount];
  const meter = Meter.start(budget);
  return gradeByWins({ ...skill, shouldStop: budget.shouldStop }, (random) => {
    const style = { ...skill.style, random };
    if (skill.undoes) return tryBeam(state, meter, style).cost === 0;
    return rules.isWon(playOut(rules, state, planningPlayer(rules, meter, style)));
  });
}

/** Plans with the cards that it can see, and plans again whenever one turns up. */
function planningPlayer(rules: Spider, meter: Meter, style: Style): Player {
  let plan: Step[] = [];
  let unseen = Infinity;
  return (board) => {
    if (unseenCards(board) < unseen) plan = tryBeam(rules.assume(board), meter, style).steps;
    unseen = unseenCards(board);
    const step = plan.shift();
    return step === undefined ? null : moveOf(board.columns, step);
  };
}

const unseenCards = ({ faceDown, stock }: Board): number =>
  faceDown.reduce((sum, count) => sum + count, stock);
