import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const fr: Catalogue<typeof en> = {
  goal: 'Montez les 52 cartes sur les quatre fondations, une par famille, de l’as au roi.',
  'start.aces': 'Les as y sont dès le départ.',
  'start.playable': 'Les as y sont dès le départ, avec toute carte qui pouvait y monter pendant la donne.',
  kingsSunk: 'Chaque roi commence au fond de sa colonne.',
  inPlay: 'Seule l’extrémité découverte d’une colonne est jouable.',
  'build.any': 'Une carte se pose sur une carte de rang {step}, de n’importe quelle famille.',
  'build.alternate': 'Une carte se pose sur une carte de rang {step}, rouge sur noir ou noir sur rouge.',
  'build.suit': 'Une carte se pose sur la carte de rang {step} de sa propre famille.',
  'step.down': 'immédiatement supérieur',
  'step.both': 'immédiatement supérieur ou inférieur',
  'empty.any': 'Une colonne vide accepte n’importe quelle carte.',
  'empty.king': 'Une colonne vide n’accepte qu’un roi.',
  'empty.none': 'Une colonne vide reste vide.',
  cells: {
    one: 'La cellule peut recevoir une carte, n’importe laquelle.',
    other: 'Chacune des {count} cellules peut recevoir une carte, n’importe laquelle.',
  },
  filledCells: { one: 'La donne en remplit une.', other: 'La donne en remplit {count}.' },
  allCellsFilled: 'La donne les remplit toutes.',
  'runs.none': 'Les cartes se déplacent une par une.',
  'runs.anySuit':
    'Une suite descendante se déplace d’un coup s’il y a la place de le faire carte par carte\u00A0: chaque colonne vide double sa longueur.',
  'runs.columns':
    'Une suite ainsi formée se déplace d’un coup s’il y a la place de le faire carte par carte\u00A0: chaque colonne vide double sa longueur.',
  'runs.cells':
    'Une suite ainsi formée se déplace d’un coup s’il y a la place de le faire carte par carte\u00A0: une carte, plus une par cellule vide.',
  takeBack: 'La carte du dessus d’une fondation peut redescendre dans une colonne.',
  noTakeBack: 'Une carte posée sur une fondation y reste.',
  'tip.findAces': 'Repérez les as et les 2 avant de jouer, et prévoyez comment les dégager.',
  'tip.findTwos': 'Repérez les 2 et les 3 avant de jouer, et prévoyez comment les dégager.',
  'tip.empty.any':
    'Videz tôt une colonne, et ne la remplissez que si vous voyez comment la vider de nouveau.',
  'tip.empty.king':
    'Un roi ne va que dans une colonne vide ou sur sa fondation\u00A0: videz une colonne pour chaque roi qui bloque de petites cartes.',
  'tip.empty.kingInCell':
    'Un roi ne quitte une cellule que pour une colonne vide ou sa fondation\u00A0: prévoyez-lui une colonne.',
  'tip.empty.none':
    'Gardez une carte dans chaque colonne aussi longtemps que possible\u00A0: une fois vide, elle ne sert plus.',
  'tip.cells': 'Ne mettez une carte dans une cellule que si vous savez comment elle en sortira.',
  'tip.home.storage':
    'Servez-vous des fondations comme réserve\u00A0: montez une carte qui gêne, puis reprenez-la pour construire dessus.',
  'tip.home.evenly':
    'Faites monter les fondations au même rythme. Une carte montée trop tôt ne peut plus accueillir le rang inférieur.',
  'tip.home.atOnce':
    'Montez chaque carte dès que possible\u00A0: aucune carte d’une autre famille n’en a besoin.',
  'tip.hidden': 'Évitez de construire sur une colonne qui cache encore une carte plus basse.',
  'tip.hiddenInSuit':
    'Évitez de construire sur une colonne qui cache encore une carte plus basse de la même famille.',
  'tip.reverse':
    'Déplacer une suite carte par carte l’inverse. Cherchez à laisser sa plus petite carte découverte.',
};
