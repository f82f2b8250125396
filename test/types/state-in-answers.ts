// The compiler runs this test: it fails if a line that is marked as an error compiles.
import type { Board } from '../../src/core/cards/board.js';
import type { State } from '../../src/core/families/family.js';
import { VARIANTS } from '../../src/core/families/variants.js';
import { Access } from '../../src/modules/access/access.js';
import type { GameEntity } from '../../src/modules/games/game.entity.js';
import type { Page } from '../../src/platform/api/page.js';

export class Routes {
  @Access('player')
  view({ variant, state }: GameEntity): Board {
    return VARIANTS[variant].view(state);
  }

  @Access('player')
  passedOffAsBoard({ state }: GameEntity): Board {
    // @ts-expect-error A state is no board.
    return state;
  }

  // @ts-expect-error It is a state.
  @Access('player')
  state({ state }: GameEntity): State {
    return state;
  }

  // @ts-expect-error A game's row holds its state.
  @Access('player')
  rows(rows: Promise<Page<GameEntity>>): Promise<Page<GameEntity>> {
    return rows;
  }

  // @ts-expect-error So does each event of this subscription.
  @Access('player')
  events(rows: AsyncIterableIterator<GameEntity | null>): AsyncIterableIterator<GameEntity | null> {
    return rows;
  }
}
