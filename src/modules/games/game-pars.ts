import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { lineOfWin } from '../../core/coach/player-line.js';
import { VARIANTS } from '../../core/families/variants.js';
import { Events } from '../../platform/events.js';
import { deepPar } from '../deals/deal-rows.js';
import { DealsService } from '../deals/deals.service.js';
import { Pars } from '../deals/pars.js';
import { GameEntity } from './game.entity.js';
import { withLog } from './game-store.js';
import { GAME_WON } from './games.events.js';
import { readLog, toSteps } from './move-log.js';

/** Gives a win the par that stood at the time, and offers the deal a line that is shorter. */
@Injectable()
export class GamePars implements OnModuleInit {
  constructor(
    private readonly deals: DealsService,
    private readonly pars: Pars,
    private readonly events: Events,
  ) {}

  onModuleInit(): void {
    this.events.after(GAME_WON, (tx, { game }) => this.compare(tx, game));
  }

  private async compare(tx: EntityManager, game: GameEntity): Promise<void> {
    const rules = VARIANTS[game.variant];
    const lineMoves = game.rankedMoves! - (rules.hidesCards ? game.undoCount : 0);
    // Par stands still while a contest runs, so a ranked win needs no query unless it is shorter.
    if (game.ranked && game.par !== null && lineMoves >= game.par) return;

    const [deal] = await this.deals.rows(tx, [game.dealId]);
    if (game.par !== deepPar(deal)) {
      game.par = deepPar(deal);
      await tx.update(GameEntity, { id: game.id }, { par: game.par });
    }
    if (deal.solutionLength === null || lineMoves >= deal.solutionLength) return;
    const line = lineOfWin(rules, deal.state, toSteps(readLog(await withLog(tx, game), 0, game.lineLength)));
    if (line) await this.pars.offerWin(tx, deal, line);
  }
}
