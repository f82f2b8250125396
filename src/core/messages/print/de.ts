import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const de: Catalogue<typeof en> = {
  caption: '{name}, Spiel {number}',
  puzzle: '{name}: Gewinne in {count} Zügen',
  card: 'Lege {card:acc} {from} {to}.',
  run: 'Lege die Folge aus {count} Karten ab {card:dat} {from} {to}.',
  'from.column': 'von Spalte {label}',
  'from.cell': 'von Feld {label}',
  'from.waste': 'vom Ablagestapel',
  'from.foundation': 'vom Zielstapel',
  'to.column': 'auf Spalte {label}',
  'to.cell': 'auf Feld {label}',
  'to.waste': 'auf den Ablagestapel',
  'to.foundation': 'auf den Zielstapel',
  play: 'Lege {card:acc} auf den Ablagestapel.',
  pair: 'Entferne {card:acc} zusammen mit {partner:dat}.',
  discard: 'Entferne {card:acc}.',
  draw: { one: 'Ziehe eine Karte vom Talon.', other: 'Ziehe {count} Karten vom Talon.' },
  redeal: 'Drehe den Ablagestapel um.',
  deal: 'Teile eine neue Reihe aus.',
  runGoesHome: 'Die vollständige Folge in Spalte {label} wird abgelegt.',
  finish: 'Lege nun die übrigen Karten auf die Zielstapel, die niedrigste zuerst.',
};
