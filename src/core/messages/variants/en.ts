export const en = {
  goal: 'Move all 52 cards to the four foundations, each built up in one suit from Ace to King.',
  'start.aces': 'The Aces start there.',
  'start.playable': 'The Aces start there, with any card that fitted as it was dealt.',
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
  'about.bakers-dozen': 'Each King starts at the buried end of its column.',
  klondike:
    'Move all 52 cards to the four foundations, each built up in one suit from Ace to King. In the columns a card goes on one a rank higher, red on black or black on red, and takes the cards on it along. A face-down card turns up when it is uncovered. An empty column takes only a King. The top card of a foundation may come back to a column.',
  'about.klondike':
    'Draw from the stock one card at a time, and play the last one drawn. You may go through the stock as often as you like, but each redeal costs 100 points.',
  'about.klondike-three':
    'Draw from the stock three cards at a time, and play the last one drawn. You may go through the stock as often as you like, but each redeal after the third costs 20 points.',
  'klondike.tip.1': 'Turn up face-down cards first, beginning with the column that hides the most.',
  'klondike.tip.2': 'Empty a column only when you have a King to put there.',
  'klondike.tip.3':
    'Keep a higher card in the columns while a card of the other colour may need it to rest on.',
  spider:
    'Build eight runs of one suit from King down to Ace. Each leaves the table as soon as it is whole. A card goes on any card a rank higher, or into an empty column, and a face-down card turns up when it is uncovered. The stock deals one card onto each column, but not while a column is empty, unless fewer than ten cards are on the table. You start with 500 points: a move costs 1 and a run earns 100.',
  'about.spider-one-suit': 'All 104 cards are spades, so any descending run moves together.',
  'about.spider-two-suits': 'The 104 cards are spades and hearts, and only a run of one suit moves together.',
  'about.spider': 'The 104 cards are of all four suits, and only a run of one suit moves together.',
  'spider.tip.1': 'Empty a column early: it is the room that you need to sort the others.',
  'spider.tip.2': 'Build on the highest cards first, since nothing goes on an Ace.',
  'spider.tip.3': 'Put all you can in order before you deal, because a deal covers every column.',
  pyramid:
    'Clear the pyramid by discarding pairs of free cards that add up to 13. An Ace counts 1, a Jack 11 and a Queen 12, and a King goes alone. A card of the pyramid is free once both cards below it have gone. The top cards of the stock and the waste are free too. A draw moves the top card of the stock to the waste, and you may turn the waste over twice.',
  'pyramid.tip.1': 'Discard a King as soon as it is free.',
  'pyramid.tip.2': 'Prefer a pair that takes two cards from the pyramid to one that uses the stock.',
  'pyramid.tip.3':
    'A card cannot pair with one that it covers, so save a partner for each that lies high in the pyramid.',
  golf: 'Clear the table onto the waste. An uncovered card goes there if it is one rank above or below the last card of the waste, in any suit. When none fits, draw from the stock, which you go through only once.',
  'about.golf': 'A King and an Ace are not neighbours, but a Queen may go on a King.',
  'about.tripeaks':
    'A King and an Ace are neighbours. A face-down card turns up once both cards on it have gone.',
  'golf.tip.1': 'Before you play a card, look for the longest chain that can follow it.',
  'golf.tip.2': 'Between two cards of one rank, take the one that uncovers more.',
  'golf.tip.3': 'Count the ranks that have gone: a card with no neighbour left can never leave.',
};
