// The player that grades a deal. It plans with the cards that it can see, and plans again whenever one turns up.
import type { Board } from '../../../cards/board.js';
import type { Meter } from '../../../search/meter.js';
import type { Player } from '../../classic/simulated-player.js';
import type { Spider } from '../spider.js';
import { type Style, tryBeam } from './beam.js';
import { moveOf } from './line.js';
import type { Step } from './step.js';

const unseenCards = ({ faceDown, stock }: Board): number =>
  faceDown.reduce((sum, count) => sum + count, stock);

export function planningPlayer(rules: Spider, meter: Meter, style: Style): Player {
  let plan: Step[] = [];
  let unseen = Infinity;
  return (board) => {
    if (unseenCards(board) < unseen) plan = tryBeam(rules.assume(board), meter, style).steps;
    unseen = unseenCards(board);
    const step = plan.shift();
    return step === undefined ? null : moveOf(board.columns, step);
  };
}
