/** Paths to stroke, in a 24 × 24 box. */
export const ICONS = {
  undo: 'M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  redo: 'M15 14l5-5l-5-5M20 9H10a6 6 0 0 0 0 12h3',
  restart: 'M3.5 4v5.5H9M4 9.5a8.5 8.5 0 1 1-.3 4',
  hint: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  help: 'M12 2.5a9.5 9.5 0 1 0 .01 0zM9.3 9.5a2.7 2.7 0 1 1 4.2 2.3q-1.5.8-1.5 2M12 17v.1',
  settings: 'M3 7h10M19 7h2M3 17h2M11 17h10M16 4a3 3 0 1 0 .01 0zM8 14a3 3 0 1 0 .01 0z',
  games: 'M9 3h9a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2zM5 7v11a3 3 0 0 0 3 3h7',
  calendar: 'M4 6h16v15H4zM4 11h16M8 3v5M16 3v5',
  share: 'M12 15V3M8 7l4-4l4 4M5 12v8h14v-8',
} as const;
