// A winning line as numbered sentences, for a reader who has only the printed picture.
import type { Move } from '../../cards/move.js';
import { isColumn, type Pile, pileLabel } from '../../cards/piles.js';
import type { Family, State } from '../../families/family.js';
import { playStep } from '../../families/play.js';
import type { Translate } from '../translate.js';
import type { en } from './en.js';

type Say = Translate<typeof en>;

export function wordAnswer(say: Say, rules: Family, start: State, line: readonly Move[]): string[] {
  let state = start;
  const numbered = line.map((move, index) => {
    const step = playStep(rules, state, move);
    state = step.state;
    const forced = step.moves.slice(1);
    const runsHome = forced.filter(({ to }) => to === 'foundation');
    return [
      `${index + 1}.`,
      wordMove(say, rules, move, forced.at(0)),
      ...runsHome.map(({ from }) => say('runGoesHome', { label: pileLabel(from) })),
    ].join(' ');
  });
  return rules.hasAids ? [...numbered, say('finish')] : numbered;
}

function wordMove(say: Say, rules: Family, { card, from, to, count }: Move, forced?: Move): string {
  if (card === 'stock') return say(to === 'waste' ? 'draw' : to === 'stock' ? 'redeal' : 'deal', { count });
  if (forced?.to === 'discard') return say('pair', { card, partner: forced.card });
  if (to === 'discard') return say('discard', { card });
  // Only the columns that fan out have a number in the picture.
  if (rules.piles.find(({ id }) => id === from)?.fan === 'none' && isColumn(from))
    return say('play', { card });
  return say(count > 1 ? 'run' : 'card', {
    card,
    count,
    from: wordPile(say, 'from', from),
    to: wordPile(say, 'to', to),
  });
}

function wordPile(say: Say, side: 'from' | 'to', pile: Pile): string {
  if (pile === 'waste' || pile === 'foundation') return say(`${side}.${pile}`);
  return say(`${side}.${isColumn(pile) ? 'column' : 'cell'}`, { label: pileLabel(pile) });
}
