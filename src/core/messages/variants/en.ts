export const en = {
  goal: 'Move all 52 cards to the four foundations, each built up in one suit from Ace to King.',
  'start.aces': 'The Aces start there.',
  'start.playable': 'The Aces start there, with any card that fitted as it was dealt.',
  kingsSunk: 'Each King starts at the buried end of its column.',
  inPlay: 'Only the uncovered end of a column is in play.',
  'build.any': 'A card goes on a card {step}, of any suit.',
  'build.alternate': 'A card goes on a card {step}, red on black or black on red.',
  'build.suit': 'A card goes on the card {step} in its own suit.',
  'step.down': 'one rank higher',
  'step.both': 'one rank higher or lower',
  'empty.any': 'An empty column takes any card.',
  'empty.king': 'An empty column takes only a King.',
  'empty.none': 'An empty column stays empty.',
  cells: {
    one: 'The free cell holds any one card.',
    other: 'Each of the {count} free cells holds any one card.',
  },
  filledCells: { one: 'The deal fills one of them.', other: 'The deal fills {count} of them.' },
  allCellsFilled: 'The deal fills them all.',
  'runs.none': 'Cards move one at a time.',
  'runs.anySuit':
    'A descending run moves in one go if there is room to move it card by card: each empty column doubles its length.',
  'runs.columns':
    'A run built that way moves in one go if there is room to move it card by card: each empty column doubles its length.',
  'runs.cells':
    'A run built that way moves in one go if there is room to move it card by card: one card, and one more for each empty cell.',
  takeBack: 'The top card of a foundation may come back to a column.',
  noTakeBack: 'A card on a foundation stays there.',
  'tip.findAces': 'Find the Aces and 2s before you move, and plan how to dig them out.',
  'tip.findTwos': 'Find the 2s and 3s before you move, and plan how to dig them out.',
  'tip.empty.any': 'Empty a column early, and fill it only when you can see how to empty it again.',
  'tip.empty.king':
    'A King moves only to an empty column or home, so clear a column for each King that buries low cards.',
  'tip.empty.kingInCell':
    'A King leaves a free cell only for an empty column or home, so have a column ready for it.',
  'tip.empty.none': 'Keep a card in each column while you can: once it is empty, nothing can be built there.',
  'tip.cells': 'Put a card in a free cell only when you know how it will get out.',
  'tip.home.storage':
    'Use the foundations as storage: send a card home to get past it, and take it back to build on.',
  'tip.home.evenly': 'Raise the foundations evenly. A card sent home too soon cannot hold the rank below it.',
  'tip.home.atOnce': 'Send every card home as soon as it fits: no card of another suit can use it.',
  'tip.hidden': 'Avoid building on a column that still hides a lower card.',
  'tip.hiddenInSuit': 'Avoid building on a column that still hides a lower card of the same suit.',
  'tip.reverse': 'Moving a sequence card by card turns it over. Aim to leave its lowest card uncovered.',
};
