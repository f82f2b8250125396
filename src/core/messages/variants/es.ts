import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const es: Catalogue<typeof en> = {
  goal: 'Sube las 52 cartas a las cuatro bases, una por palo, del as al rey.',
  'start.aces': 'Los ases empiezan allí.',
  'start.playable': 'Los ases empiezan allí, junto con toda carta que encajara al repartirla.',
  kingsSunk: 'Cada rey empieza en el fondo de su columna.',
  inPlay: 'Solo se juega con el extremo destapado de cada columna.',
  'build.any': 'Una carta va sobre otra de valor {step}, de cualquier palo.',
  'build.alternate': 'Una carta va sobre otra de valor {step}, roja sobre negra o negra sobre roja.',
  'build.suit': 'Una carta va sobre la de valor {step} de su mismo palo.',
  'step.down': 'inmediatamente superior',
  'step.both': 'inmediatamente superior o inferior',
  'empty.any': 'Una columna vacía admite cualquier carta.',
  'empty.king': 'Una columna vacía solo admite un rey.',
  'empty.none': 'Una columna vacía se queda vacía.',
  cells: {
    one: 'La celda guarda una carta cualquiera.',
    other: 'Cada una de las {count} celdas guarda una carta cualquiera.',
  },
  filledCells: { one: 'El reparto ocupa una.', other: 'El reparto ocupa {count}.' },
  allCellsFilled: 'El reparto las ocupa todas.',
  'runs.none': 'Las cartas se mueven de una en una.',
  'runs.anySuit':
    'Una escalera descendente se mueve de una vez si hay sitio para moverla carta a carta: cada columna vacía duplica su longitud.',
  'runs.columns':
    'Una escalera así formada se mueve de una vez si hay sitio para moverla carta a carta: cada columna vacía duplica su longitud.',
  'runs.cells':
    'Una escalera así formada se mueve de una vez si hay sitio para moverla carta a carta: una carta, y otra más por cada celda vacía.',
  takeBack: 'La carta superior de una base puede volver a una columna.',
  noTakeBack: 'Una carta que sube a una base se queda allí.',
  'tip.findAces': 'Localiza los ases y los doses antes de mover, y planea cómo llegar a ellos.',
  'tip.findTwos': 'Localiza los doses y los treses antes de mover, y planea cómo llegar a ellos.',
  'tip.empty.any': 'Vacía pronto una columna y ocúpala solo si ves cómo volver a vaciarla.',
  'tip.empty.king':
    'Un rey solo va a una columna vacía o a su base, así que vacía una columna por cada rey que tape cartas bajas.',
  'tip.empty.kingInCell':
    'Un rey solo sale de una celda hacia una columna vacía o su base, así que tenle preparada una columna.',
  'tip.empty.none': 'Deja una carta en cada columna mientras puedas: una vez vacía, ya no se puede usar.',
  'tip.cells': 'Pon una carta en una celda solo si sabes cómo saldrá de ella.',
  'tip.home.storage':
    'Usa las bases como almacén: sube una carta que estorbe y bájala después para construir sobre ella.',
  'tip.home.evenly':
    'Haz crecer las bases a la par. Una carta que sube demasiado pronto ya no puede recibir la de valor inferior.',
  'tip.home.atOnce': 'Sube cada carta en cuanto encaje: ninguna carta de otro palo la necesita.',
  'tip.hidden': 'Evita construir en una columna que aún esconda una carta más baja.',
  'tip.hiddenInSuit': 'Evita construir en una columna que aún esconda una carta más baja del mismo palo.',
  'tip.reverse': 'Mover una escalera carta a carta la invierte. Procura dejar destapada su carta más baja.',
};
