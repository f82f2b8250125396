import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const de: Catalogue<typeof en> = {
  'leaderboard.title': 'Bestenliste',
  'leaderboard.rank': 'Platz',
  'leaderboard.player': 'Name',
  'leaderboard.wins': 'Siege',
  'leaderboard.moves': 'Züge',
  'leaderboard.time': 'Zeit',
  'leaderboard.you': 'du',
  'leaderboard.assisted': 'mit Hilfe',
  'leaderboard.assistedWins': { one: '{count} mit Hilfe', other: '{count} mit Hilfe' },
  'leaderboard.more': 'Mehr anzeigen',
  'leaderboard.movesNote':
    'Die Züge können von deinem Spiel abweichen: Automatisches Ablegen zählt mit, und gezählt wird nur, bis sich das Spiel von selbst beenden ließe.',
  'leaderboard.loading': 'Wird geladen…',
  'leaderboard.empty': 'Hier gibt es bisher keinen gewerteten Sieg.',
  'leaderboard.outage': 'Die Bestenliste ist gerade nicht erreichbar. Wir versuchen es weiter.',
  'leaderboard.unknown': 'Diese Bestenliste gibt es nicht.',
  'leaderboard.failed': 'Die Bestenliste kann hier nicht angezeigt werden.',
};
