import type { Game } from '../sdk/index.js';
import { byId, copies, SITE } from './page.js';
import { attributesFor, linkTo, type Route } from './route.js';

export function setUpSharing(): void {
  copies(byId('share-copy'), byId('share-link'));
  copies(byId('snippet-copy'), byId('snippet'));
}

export function drawShareLink(game: Game | null): void {
  byId('share').hidden = !game;
  if (!game) return;
  const { variant, dealNumber, dealId } = game;
  byId<HTMLInputElement>('share-link').value = linkTo({ variant, deal: String(dealNumber ?? dealId) });
  byId<HTMLAnchorElement>('share-picture').href = `v1/deals/${encodeURIComponent(dealId)}/board.svg`;
}

export function drawSnippet({ variant, puzzle }: Route): void {
  // These come from the address, and the snippet is pasted into pages: each must stay one attribute.
  const attributes = Object.entries(attributesFor({ variant, puzzle })).map(([name, value]) =>
    value ? `${name}="${encodeURIComponent(value)}"` : name,
  );
  byId('snippet').textContent =
    `<script src="${SITE.baseUrl}/embed.js"></script>\n<castellan-game ${attributes.join(' ')}></castellan-game>`;
}
