import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const es: Catalogue<typeof en> = {
  column: 'la columna {number}',
  covered: 'Otra carta tapa {card:the}.',
  notNextHome: '{card:The} no es la siguiente carta de su base.',
  alreadyThere: '{card:The} ya está ahí.',
  doesNotFit: '{card:The} no encaja en {column}: {rule}.',
  'build.any': 'una carta va sobre otra de valor {step}',
  'build.alternate': 'una carta va sobre otra de distinto color y de valor {step}',
  'build.suit': 'una carta va sobre otra del mismo palo y de valor {step}',
  'step.down': 'inmediatamente superior',
  'step.both': 'inmediatamente superior o inferior',
  'empty.king': 'Una columna vacía solo admite un rey.',
  'empty.none': 'Una columna vacía se queda vacía.',
  cellFromColumn: 'Una celda solo admite una carta que venga de una columna.',
  cellOccupied: 'Esa celda ya tiene una carta.',
  runTooLong: {
    one: 'Esa escalera es demasiado larga: solo hay sitio para mover {count} carta.',
    other: 'Esa escalera es demasiado larga: solo hay sitio para mover {count} cartas.',
  },
  foundationIsFinal: 'En {variant}, una carta que sube a una base se queda allí.',
  noSuchPile: '{text} no es una pila. Existen column-1 a column-{columns}, {cells}y foundation.',
  nowhereToGo: '{card:The} no puede ir a ningún sitio.',
  takeBackNeedsDestination: 'Para bajar una carta de una base, indica su destino.',
  moveNeedsDestination: 'Sin el movimiento automático, hay que indicar un destino.',
};
