import { Injectable } from '@nestjs/common';
import type { Player } from './players.dto.js';

/** All that one module holds on a player, as items that are fit for them to read. Only the site gets its evidence. */
type Section = (playerId: string, player: Player, isForSite: boolean) => AsyncIterable<object>;

const LOWEST_UUID = '00000000-0000-0000-0000-000000000000';

/** The lists in a player's export. A module that stores something about players adds its own in `onModuleInit`. */
@Injectable()
export class PlayerExports {
  readonly sections = new Map<string, Section>();

  add(name: string, section: Section): void {
    this.sections.set(name, section);
  }
}

/**
 * Goes through rows with one query a batch, so that a slow consumer holds no connection.
 * `read` returns some of the rows whose UUID is greater than `after`, in that order.
 */
export async function* inBatches<Row extends { id: string }>(
  read: (after: string) => Promise<Row[]>,
): AsyncGenerator<Row> {
  for (let rows = await read(LOWEST_UUID); rows.length > 0; rows = await read(rows.at(-1)!.id)) yield* rows;
}
