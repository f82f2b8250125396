import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const de: Catalogue<typeof en> = {
  column: 'Spalte {number}',
  covered: '{card:The} liegt unter einer anderen Karte.',
  notNextHome: '{card:The} ist auf dem Zielstapel nicht an der Reihe.',
  alreadyThere: '{card:The} liegt schon dort.',
  doesNotFit: '{card:The} passt nicht auf {column}: {rule}.',
  'build.any': 'Eine Karte kommt auf eine {step} Karte',
  'build.alternate': 'Eine Karte kommt auf eine {step} Karte, Rot und Schwarz im Wechsel',
  'build.suit': 'Eine Karte kommt auf die {step} Karte mit demselben Symbol',
  'step.down': 'nächsthöhere',
  'step.both': 'nächsthöhere oder nächstniedrigere',
  'empty.king': 'In eine leere Spalte darf nur ein König.',
  'empty.none': 'Eine leere Spalte bleibt leer.',
  cellFromColumn: 'Ein freies Feld nimmt nur eine Karte aus einer Spalte auf.',
  cellOccupied: 'Auf diesem Feld liegt schon eine Karte.',
  runTooLong: {
    one: 'Diese Folge ist zu lang: Der Platz reicht nur für {count} Karte.',
    other: 'Diese Folge ist zu lang: Der Platz reicht nur für {count} Karten.',
  },
  foundationIsFinal: 'Bei {variant} bleibt eine Karte auf dem Zielstapel liegen.',
  noSuchPile: '{text} ist kein Stapel. Es gibt column-1 bis column-{columns}, {cells}und foundation.',
  nowhereToGo: '{card:The} passt nirgendwohin.',
  takeBackNeedsDestination: 'Eine Karte vom Zielstapel braucht ein Ziel.',
  moveNeedsDestination: 'Ohne automatisches Ziehen braucht jeder Zug ein Ziel.',
};
