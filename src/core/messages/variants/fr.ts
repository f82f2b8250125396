import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const fr: Catalogue<typeof en> = {
  goal: 'Montez les 52 cartes sur les quatre fondations, une par famille, de l’as au roi.',
  'start.aces': 'Les as y sont dès le départ.',
  'start.playable': 'Les as y sont dès le départ, avec toute carte qui pouvait y monter pendant la donne.',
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
  'about.bakers-dozen': 'Chaque roi commence au fond de sa colonne.',
  klondike:
    'Montez les 52 cartes sur les quatre fondations, une par famille, de l’as au roi. Dans les colonnes, une carte se pose sur une carte de rang immédiatement supérieur, rouge sur noir ou noir sur rouge, et emporte celles qui la recouvrent. Une carte cachée se retourne dès qu’elle est découverte. Une colonne vide n’accepte qu’un roi. La carte du dessus d’une fondation peut redescendre dans une colonne.',
  'about.klondike':
    'Tirez les cartes de la pioche une par une, et jouez la dernière tirée. Vous pouvez repasser la pioche à volonté, mais chaque nouveau passage coûte 100 points.',
  'about.klondike-three':
    'Tirez les cartes de la pioche trois par trois, et jouez la dernière tirée. Vous pouvez repasser la pioche à volonté, mais après trois retournements, chacun coûte 20 points.',
  'klondike.tip.1':
    'Retournez d’abord les cartes cachées, en commençant par la colonne qui en cache le plus.',
  'klondike.tip.2': 'Ne videz une colonne que si vous avez un roi à y mettre.',
  'klondike.tip.3':
    'Gardez une carte haute dans les colonnes tant qu’une carte de l’autre couleur peut en avoir besoin.',
  spider:
    'Formez huit suites d’une même famille, du roi à l’as. Chacune quitte le jeu dès qu’elle est complète. Une carte se pose sur n’importe quelle carte de rang immédiatement supérieur, ou dans une colonne vide, et une carte cachée se retourne dès qu’elle est découverte. La pioche distribue une carte sur chaque colonne, mais pas tant qu’une colonne est vide, sauf s’il reste moins de dix cartes en jeu. Vous partez de 500 points\u00A0: un coup en coûte 1 et une suite en rapporte 100.',
  'about.spider-one-suit':
    'Les 104 cartes sont des piques\u00A0: toute suite descendante se déplace donc d’un bloc.',
  'about.spider-two-suits':
    'Les 104 cartes sont des piques et des cœurs, et seule une suite d’une même famille se déplace d’un bloc.',
  'about.spider':
    'Les 104 cartes sont des quatre familles, et seule une suite d’une même famille se déplace d’un bloc.',
  'spider.tip.1': 'Videz tôt une colonne\u00A0: c’est la place qu’il vous faut pour ranger les autres.',
  'spider.tip.2': 'Construisez d’abord sur les cartes les plus hautes, car rien ne se pose sur un as.',
  'spider.tip.3': 'Rangez tout ce que vous pouvez avant de distribuer, car la donne recouvre chaque colonne.',
  pyramid:
    'Videz la pyramide en écartant des paires de cartes libres dont le total fait 13. L’as vaut 1, le valet 11 et la dame 12, et un roi s’écarte seul. Une carte de la pyramide est libre quand les deux cartes qui la recouvrent sont parties. Les cartes du dessus de la pioche et de la défausse sont libres aussi. Piocher met la carte du dessus de la pioche sur la défausse, que vous pouvez retourner deux fois.',
  'pyramid.tip.1': 'Écartez un roi dès qu’il est libre.',
  'pyramid.tip.2':
    'Préférez une paire qui retire deux cartes de la pyramide à une paire qui utilise la pioche.',
  'pyramid.tip.3':
    'Une carte ne peut pas s’associer à une carte qu’elle recouvre\u00A0: gardez un partenaire pour celles du haut de la pyramide.',
  golf: 'Videz le tableau sur la défausse. Une carte découverte y va si son rang est juste au-dessus ou au-dessous de celui de la dernière carte de la défausse, quelle que soit sa famille. Quand aucune ne convient, tirez une carte de la pioche, que l’on ne passe qu’une fois.',
  'about.golf': 'Le roi et l’as ne se suivent pas, mais une dame peut se poser sur un roi.',
  'about.tripeaks':
    'Le roi et l’as se suivent. Une carte cachée se retourne quand les deux cartes qui la recouvrent sont parties.',
  'golf.tip.1': 'Avant de jouer une carte, cherchez le plus long enchaînement qui peut la suivre.',
  'golf.tip.2': 'Entre deux cartes de même rang, prenez celle qui en découvre le plus.',
  'golf.tip.3': 'Comptez les rangs déjà sortis\u00A0: une carte qui n’a plus de voisine ne partira jamais.',
};
