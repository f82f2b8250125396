import type { en } from '../../src/core/messages/leaderboard/en.js';
import type { Translate } from '../../src/core/messages/translate.js';
import { html } from '../common/dom.js';
import { formatDuration } from '../common/format.js';
import type { Row, Rows } from './source.js';

export type Say = Translate<typeof en>;

function drawRow(row: Row, isMine: boolean, say: Say, language: string): HTMLElement {
  const isStanding = 'wins' in row;
  const help = isStanding
    ? row.assistedWins > 0 && say('leaderboard.assistedWins', { count: row.assistedWins })
    : row.assisted && say('leaderboard.assisted');
  const notes = [isMine && say('leaderboard.you'), help].filter(Boolean).join(', ');
  const number = (value: number): HTMLElement => html('td', {}, value.toLocaleString(language));
  return html(
    'tr',
    { part: isMine ? 'row mine' : 'row' },
    number(row.rank),
    // Isolated, so that a right-to-left name cannot reorder what is beside it.
    html('td', {}, html('bdi', {}, row.displayName), notes && html('small', {}, notes)),
    isStanding && number(row.wins),
    number(row.rankedMoves),
    html('td', {}, formatDuration(row.seconds, language)),
  );
}

/** The rows, and after them the player's own if it is further down. */
export function drawTable({ items, me }: Rows, say: Say, language: string): HTMLElement {
  const rows = me && me.rank > items.length ? [...items, me] : items;
  const heading = (key: Parameters<Say>[0]): HTMLElement => html('th', { scope: 'col' }, say(key));
  const headings = html(
    'tr',
    {},
    heading('leaderboard.rank'),
    heading('leaderboard.player'),
    rows.some((row) => 'wins' in row) && heading('leaderboard.wins'),
    heading('leaderboard.moves'),
    heading('leaderboard.time'),
  );
  return html(
    'table',
    { part: 'table', 'aria-label': say('leaderboard.title') },
    html('thead', {}, headings),
    html('tbody', {}, ...rows.map((row) => drawRow(row, row.rank === me?.rank, say, language))),
  );
}
