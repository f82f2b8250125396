export const en = {
  'leaderboard.title': 'Leaderboard',
  'leaderboard.rank': 'Rank',
  'leaderboard.player': 'Player',
  'leaderboard.wins': 'Wins',
  'leaderboard.moves': 'Moves',
  'leaderboard.time': 'Time',
  'leaderboard.you': 'you',
  'leaderboard.assisted': 'assisted',
  'leaderboard.assistedWins': { one: '{count} assisted', other: '{count} assisted' },
  'leaderboard.more': 'Show more',
  'leaderboard.movesNote':
    'Moves can differ from your game’s count: those of auto home are included, and counting stops where auto complete could take over.',
  'leaderboard.loading': 'Loading…',
  'leaderboard.empty': 'No ranked wins here so far.',
  'leaderboard.outage': 'The leaderboard cannot be reached just now. We keep trying.',
  'leaderboard.unknown': 'There is no such leaderboard.',
  'leaderboard.failed': 'The leaderboard cannot be shown here.',
};
