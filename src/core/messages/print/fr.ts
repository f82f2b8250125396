import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const fr: Catalogue<typeof en> = {
  caption: '{name}, donne {number}',
  puzzle: '{name} : gagnez en {count} coups',
  card: 'Déplacez {card:the} {from} {to}.',
  run: 'Déplacez la suite de {count} cartes qui part {card:of}, {from} {to}.',
  'from.column': 'de la colonne {label}',
  'from.cell': 'de la cellule {label}',
  'from.waste': 'de la défausse',
  'from.foundation': 'de sa fondation',
  'to.column': 'vers la colonne {label}',
  'to.cell': 'vers la cellule {label}',
  'to.waste': 'vers la défausse',
  'to.foundation': 'vers sa fondation',
  play: 'Posez {card:the} sur la défausse.',
  pair: 'Associez {card:the} {partner:to}.',
  discard: 'Retirez {card:the}.',
  draw: { one: 'Tirez une carte de la pioche.', other: 'Tirez {count} cartes de la pioche.' },
  redeal: 'Retournez la défausse.',
  deal: 'Distribuez une nouvelle rangée.',
  runGoesHome: 'La suite complète de la colonne {label} est retirée.',
  finish: 'Montez maintenant le reste sur les fondations, en commençant par la plus petite carte.',
};
