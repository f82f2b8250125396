import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const fr: Catalogue<typeof en> = {
  sentence: '{action} pour {purpose}.',
  guess: 'Simple suggestion\u00A0: {advice}',
  'action.home': 'montez {card:the} sur sa fondation',
  'action.cell': 'mettez {card:the} dans une cellule libre',
  'action.card': 'déplacez {card:the} {place}',
  'action.run': 'déplacez la suite qui part {card:of} {place}',
  'action.back': 'redescendez {card:the} {place}',
  'place.card': 'sur {card:the}',
  'place.empty': 'dans une colonne vide',
  finish: 'mettre les dernières cartes en ordre',
  clear_cell: 'libérer une cellule',
  empty_column: 'vider une colonne',
  free_ace: 'libérer {card:the}',
  free_for_foundation: 'permettre {card:to} de rejoindre sa fondation',
  dig_out: 'dégager {card:the}',
  start_emptying: 'commencer à vider sa colonne',
  make_room: 'pouvoir poser {card:the} sur {uncovered:the}',
  make_place: 'faire une place {card:to}',
  towards_home: 'préparer la montée {card:of}',
  towards_empty_column: 'préparer une colonne vide',
  uncover: 'découvrir {card:the}',
  go_back: {
    one: 'Cette partie ne peut plus être gagnée, sauf en revenant un coup en arrière.',
    other: 'Cette partie ne peut plus être gagnée, sauf en revenant {count} coups en arrière.',
  },
  lost: 'Cette partie ne peut plus être gagnée, et aucune position antérieure n’est connue comme gagnante.',
};
