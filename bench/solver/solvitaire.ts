import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Card, DECK, rankOf, suitOf } from '../../src/core/cards/cards.js';
import type { ClassicState } from '../../src/core/families/classic/state.js';
import type { Rules } from '../../src/core/families/open/rules.js';
import { numberedDeal } from '../../src/core/families/play.js';
import { type VariantId, VARIANTS } from '../../src/core/families/variants.js';
import { type Attempt, type Heat, openRulesOf } from './contestant.js';
import { runNetOfStartUp, runTimed, type TimedRun } from './timed-program.js';

/** Its names for the games that it has by our rules. */
const PRESETS: Partial<Record<VariantId, string>> = {
  klondike: 'klondike-deal-1',
  'klondike-three': 'klondike',
  golf: 'golf',
  spider: 'spider',
};

/** A preset, or rules that `describeRules` can state. */
export function solvitaireCanPlay(variant: VariantId): boolean {
  const rules = openRulesOf(variant);
  return (
    variant in PRESETS ||
    (rules?.build === 'any' && rules.direction === 'down' && rules.emptyColumn !== 'none')
  );
}

/** In its mode that ignores suits where it can, so its "unsolvable" is counted as an answer but is no proof. */
export function runSolvitaire(program: string, { variant, numbers, seconds }: Heat): Attempt[] {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-bench-'));
  const [rulesFile, dealFile] = [join(folder, 'rules.json'), join(folder, 'deal.json')];
  const preset = PRESETS[variant];
  const game = preset ? ['--type', preset] : ['--custom-rules', rulesFile];
  const command = [program, ...game, '--streamliners', 'suit-symmetry', '--classify', dealFile];

  function run(deal: object): TimedRun {
    writeFileSync(dealFile, JSON.stringify(deal));
    return runTimed(command, '', seconds);
  }

  try {
    if (!preset) writeFileSync(rulesFile, JSON.stringify(describeRules(openRulesOf(variant)!)));
    const deals = numbers.map((number) => describeDeal(variant, number));
    const bareTable = { 'tableau piles': Array.from({ length: VARIANTS[variant].traits.columns }, () => []) };
    return runNetOfStartUp(deals, bareTable, run).map(({ output, ms, megabytes }) => {
      const answer = /, (solved|unsolvable)$/m.exec(output)?.[1];
      const verdict = answer ? (answer === 'solved' ? 'winnable' : 'unwinnable') : 'unknown';
      return { verdict, ms, length: null, megabytes };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function describeRules({ emptyColumn, takeBack, cells }: Rules): object {
  return {
    'tableau piles': {
      count: 8,
      'build policy': 'any-suit',
      'spaces policy': emptyColumn === 'king' ? 'kings' : 'any',
    },
    foundations: { 'initial cards': 'none', removable: takeBack },
    cells: { count: cells },
  };
}

const spell = (card: Card): string => card.replace('T', '10');
const spellFaceDown = (card: Card): string => spell(card).slice(0, -1) + card[1].toLowerCase();

/** A peer must be shown every card, so this looks inside the state. Its stock has the next card last. */
function describeDeal(variant: VariantId, number: number): object {
  const rules = VARIANTS[variant];
  const state = numberedDeal(rules, number);
  const { columns, foundations, waste } = rules.view(state);
  const { faceDown = [], stock = [] } = state as Partial<ClassicState>;
  return {
    'tableau piles': columns.map((cards, index) => [
      ...(faceDown[index] ?? []).map(spellFaceDown),
      ...cards.map(spell),
    ]),
    foundations: DECK.filter((card) => rankOf(card) <= foundations[suitOf(card)]).map(spell),
    stock: stock.toReversed().map(spell),
    hole: waste.map(spell).at(-1),
  };
}
