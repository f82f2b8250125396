import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const de: Catalogue<typeof en> = {
  goal: 'Lege alle 52 Karten auf die vier Zielstapel, nach Symbolen getrennt vom Ass bis zum König.',
  'start.aces': 'Die Asse liegen von Anfang an dort.',
  'start.playable': 'Die Asse liegen von Anfang an dort, dazu jede Karte, die beim Geben schon passte.',
  kingsSunk: 'Jeder König liegt zu Beginn zuunterst in seiner Spalte.',
  inPlay: 'Spielbar ist nur das freie Ende einer Spalte.',
  'build.any': 'Eine Karte kommt auf eine {step} Karte mit beliebigem Symbol.',
  'build.alternate': 'Eine Karte kommt auf eine {step} Karte, Rot auf Schwarz oder Schwarz auf Rot.',
  'build.suit': 'Eine Karte kommt auf die {step} Karte mit demselben Symbol.',
  'step.down': 'nächsthöhere',
  'step.both': 'nächsthöhere oder nächstniedrigere',
  'empty.any': 'In eine leere Spalte darf jede Karte.',
  'empty.king': 'In eine leere Spalte darf nur ein König.',
  'empty.none': 'Eine leere Spalte bleibt leer.',
  cells: {
    one: 'Das freie Feld nimmt eine beliebige Karte auf.',
    other: 'Jedes der {count} freien Felder nimmt eine beliebige Karte auf.',
  },
  filledCells: { one: 'Eines davon ist zu Beginn belegt.', other: '{count} davon sind zu Beginn belegt.' },
  allCellsFilled: 'Zu Beginn sind alle belegt.',
  'runs.none': 'Karten werden einzeln bewegt.',
  'runs.anySuit':
    'Eine absteigende Folge zieht auf einmal, wenn der Platz reicht, um sie Karte für Karte umzulegen: Jede leere Spalte verdoppelt ihre Länge.',
  'runs.columns':
    'Eine so gebaute Folge zieht auf einmal, wenn der Platz reicht, um sie Karte für Karte umzulegen: Jede leere Spalte verdoppelt ihre Länge.',
  'runs.cells':
    'Eine so gebaute Folge zieht auf einmal, wenn der Platz reicht, um sie Karte für Karte umzulegen: eine Karte und eine weitere für jedes leere Feld.',
  takeBack: 'Die oberste Karte eines Zielstapels darf zurück in eine Spalte.',
  noTakeBack: 'Eine Karte auf einem Zielstapel bleibt dort.',
  'tip.findAces': 'Suche vor dem ersten Zug die Asse und Zweien und plane, wie du an sie herankommst.',
  'tip.findTwos': 'Suche vor dem ersten Zug die Zweien und Dreien und plane, wie du an sie herankommst.',
  'tip.empty.any': 'Leere früh eine Spalte und fülle sie nur, wenn du siehst, wie sie wieder leer wird.',
  'tip.empty.king':
    'Ein König zieht nur in eine leere Spalte oder auf den Zielstapel. Leere also eine Spalte für jeden König, der niedrige Karten verdeckt.',
  'tip.empty.kingInCell':
    'Von einem Feld zieht ein König nur in eine leere Spalte oder auf den Zielstapel. Halte also eine Spalte für ihn bereit.',
  'tip.empty.none':
    'Lass möglichst lange in jeder Spalte eine Karte: Ist sie leer, kannst du dort nichts mehr anlegen.',
  'tip.cells': 'Lege eine Karte nur dann auf ein freies Feld, wenn du weißt, wie sie es wieder verlässt.',
  'tip.home.storage':
    'Nutze die Zielstapel als Zwischenlager: Lege eine störende Karte ab und hole sie zum Anlegen zurück.',
  'tip.home.evenly':
    'Baue die Zielstapel gleichmäßig auf. An eine zu früh abgelegte Karte kannst du nichts mehr anlegen.',
  'tip.home.atOnce': 'Lege jede Karte ab, sobald sie passt: Keine Karte mit anderem Symbol braucht sie.',
  'tip.hidden': 'Lege möglichst nicht an eine Spalte an, in der noch eine niedrigere Karte steckt.',
  'tip.hiddenInSuit':
    'Lege möglichst nicht an eine Spalte an, in der noch eine niedrigere Karte mit demselben Symbol steckt.',
  'tip.reverse':
    'Legst du eine Folge Karte für Karte um, kehrt sie sich um. Am Ende sollte ihre niedrigste Karte frei liegen.',
};
