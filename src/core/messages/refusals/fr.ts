import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const fr: Catalogue<typeof en> = {
  column: 'la colonne {number}',
  covered: 'Une autre carte recouvre {card:the}.',
  notNextHome: '{card:The} n’est pas la prochaine carte de sa fondation.',
  alreadyThere: '{card:The} s’y trouve déjà.',
  doesNotFit: '{card:The} ne va pas sur {column}\u00A0: {rule}.',
  'build.any': 'une carte se pose sur une carte de rang {step}',
  'build.alternate': 'une carte se pose sur une carte de couleur opposée et de rang {step}',
  'build.suit': 'une carte se pose sur une carte de même famille et de rang {step}',
  'step.down': 'immédiatement supérieur',
  'step.both': 'immédiatement supérieur ou inférieur',
  'empty.king': 'Une colonne vide n’accepte qu’un roi.',
  'empty.none': 'Une colonne vide reste vide.',
  cellFromColumn: 'Une cellule n’accepte qu’une carte venant d’une colonne.',
  cellOccupied: 'Cette cellule contient déjà une carte.',
  runTooLong: {
    one: 'Cette suite est trop longue\u00A0: il n’y a de place que pour y déplacer {count} carte.',
    other: 'Cette suite est trop longue\u00A0: il n’y a de place que pour y déplacer {count} cartes.',
  },
  foundationIsFinal: 'Dans {variant}, une carte posée sur une fondation y reste.',
  noSuchPile: '{text} n’est pas une pile. Il y a column-1 à column-{columns}, {cells}et foundation.',
  nowhereToGo: '{card:The} ne peut aller nulle part.',
  takeBackNeedsDestination: 'Pour reprendre une carte d’une fondation, indiquez sa destination.',
  moveNeedsDestination: 'Sans le déplacement automatique, il faut indiquer une destination.',
};
