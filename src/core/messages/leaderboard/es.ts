import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const es: Catalogue<typeof en> = {
  'leaderboard.title': 'Clasificación',
  'leaderboard.rank': 'Puesto',
  'leaderboard.player': 'Jugador',
  'leaderboard.wins': 'Victorias',
  'leaderboard.moves': 'Jugadas',
  'leaderboard.time': 'Tiempo',
  'leaderboard.you': 'tú',
  'leaderboard.assisted': 'con ayuda',
  'leaderboard.assistedWins': { one: '{count} con ayuda', other: '{count} con ayuda' },
  'leaderboard.more': 'Mostrar más',
  'leaderboard.movesNote':
    'Las jugadas pueden diferir de las de tu partida: se incluye la subida automática y la cuenta se detiene donde podría empezar el final automático.',
  'leaderboard.loading': 'Cargando…',
  'leaderboard.empty': 'Por ahora no hay victorias que puntúen.',
  'leaderboard.outage': 'Ahora mismo no se puede acceder a la clasificación. Seguimos intentándolo.',
  'leaderboard.unknown': 'Esa clasificación no existe.',
  'leaderboard.failed': 'La clasificación no se puede mostrar aquí.',
};
