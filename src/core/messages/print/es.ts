import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const es: Catalogue<typeof en> = {
  caption: '{name}, reparto {number}',
  puzzle: '{name}: gana en {count} movimientos',
  card: 'Mueve {card:the} {from} {to}.',
  run: 'Mueve la escalera de {count} cartas que empieza en {card:the} {from} {to}.',
  'from.column': 'de la columna {label}',
  'from.cell': 'de la celda {label}',
  'from.waste': 'del descarte',
  'from.foundation': 'de su base',
  'to.column': 'a la columna {label}',
  'to.cell': 'a la celda {label}',
  'to.waste': 'al descarte',
  'to.foundation': 'a su base',
  play: 'Pon {card:the} en el descarte.',
  pair: 'Empareja {card:the} con {partner:the}.',
  discard: 'Retira {card:the}.',
  draw: { one: 'Roba una carta del mazo.', other: 'Roba {count} cartas del mazo.' },
  redeal: 'Da la vuelta al descarte.',
  deal: 'Reparte otra fila.',
  runGoesHome: 'La escalera completa de la columna {label} sube a la base.',
  finish: 'Ahora sube el resto a las bases, empezando por la carta más baja.',
};
