import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const es: Catalogue<typeof en> = {
  sentence: '{action} para {purpose}.',
  guess: 'Solo es una sugerencia: {advice}',
  'action.home': 'sube {card:the} a su base',
  'action.cell': 'pon {card:the} en una celda libre',
  'action.card': 'pon {card:the} {place}',
  'action.run': 'pon la escalera que empieza en {card:the} {place}',
  'action.back': 'baja {card:the} de su base y pon esa carta {place}',
  'place.card': 'sobre {card:the}',
  'place.empty': 'en una columna vacía',
  finish: 'ordenar las últimas cartas',
  clear_cell: 'liberar una celda',
  empty_column: 'vaciar una columna',
  free_ace: 'liberar {card:the}',
  free_for_foundation: 'que {card:the} pueda subir a su base',
  dig_out: 'llegar {card:to}',
  start_emptying: 'empezar a vaciar su columna',
  make_room: 'poder poner {card:the} sobre {uncovered:the}',
  make_place: 'hacer sitio {card:to}',
  towards_home: 'preparar la subida {card:of}',
  towards_empty_column: 'preparar una columna vacía',
  uncover: 'destapar {card:the}',
  go_back: {
    one: 'Esta partida no se puede ganar desde aquí, pero sí si retrocedes un movimiento.',
    other: 'Esta partida no se puede ganar desde aquí, pero sí si retrocedes {count} movimientos.',
  },
  lost: 'Esta partida no se puede ganar desde aquí, y no se conoce ninguna posición anterior ganadora.',
};
