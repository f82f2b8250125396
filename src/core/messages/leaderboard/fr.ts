import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const fr: Catalogue<typeof en> = {
  'leaderboard.title': 'Classement',
  'leaderboard.rank': 'Rang',
  'leaderboard.player': 'Joueur',
  'leaderboard.wins': 'Victoires',
  'leaderboard.moves': 'Coups',
  'leaderboard.time': 'Temps',
  'leaderboard.you': 'vous',
  'leaderboard.assisted': 'avec aide',
  'leaderboard.assistedWins': { one: '{count} avec aide', other: '{count} avec aide' },
  'leaderboard.more': 'Afficher la suite',
  'leaderboard.movesNote':
    'Les coups peuvent différer du compte de votre partie\u00A0: la montée automatique est incluse, et le compte s’arrête là où la fin automatique pourrait prendre le relais.',
  'leaderboard.loading': 'Chargement…',
  'leaderboard.empty': 'Aucune victoire classée pour le moment.',
  'leaderboard.outage': 'Le classement est injoignable pour le moment. Nous réessayons.',
  'leaderboard.unknown': 'Ce classement n’existe pas.',
  'leaderboard.failed': 'Le classement ne peut pas être affiché ici.',
};
