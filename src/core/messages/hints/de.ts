import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const de: Catalogue<typeof en> = {
  sentence: '{action}, um {purpose}.',
  guess: 'Nur eine Vermutung: {advice}',
  'action.home': 'Lege {card:acc} auf den Zielstapel',
  'action.cell': 'Lege {card:acc} auf ein freies Feld',
  'action.card': 'Lege {card:acc} {place}',
  'action.run': 'Lege die Folge ab {card:dat} {place}',
  'action.back': 'Hole {card:acc} zurück {place}',
  'place.card': 'auf {card:acc}',
  'place.empty': 'in eine leere Spalte',
  finish: 'die letzten Karten zu ordnen',
  clear_cell: 'ein Feld frei zu machen',
  empty_column: 'eine Spalte zu leeren',
  free_ace: '{card:acc} zu befreien',
  free_for_foundation: '{card:acc} für den Zielstapel zu befreien',
  dig_out: 'an {card:acc} heranzukommen',
  start_emptying: 'die Spalte nach und nach zu leeren',
  make_room: 'auf {uncovered:dat} Platz für {card:acc} zu schaffen',
  make_place: 'einen Platz für {card:acc} zu schaffen',
  towards_home: 'später {card:acc} ablegen zu können',
  towards_empty_column: 'auf eine leere Spalte hinzuarbeiten',
  uncover: '{card:acc} freizulegen',
  go_back: {
    one: 'Von hier aus ist das Spiel nicht zu gewinnen, wohl aber, wenn du einen Zug zurückgehst.',
    other: 'Von hier aus ist das Spiel nicht zu gewinnen, wohl aber, wenn du {count} Züge zurückgehst.',
  },
  lost: 'Von hier aus ist das Spiel nicht zu gewinnen, und es ist keine frühere Gewinnstellung bekannt.',
};
