import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const es: Catalogue<typeof en> = {
  goal: 'Sube las 52 cartas a las cuatro bases, una por palo, del as al rey.',
  'start.aces': 'Los ases empiezan allí.',
  'start.playable': 'Los ases empiezan allí, junto con toda carta que encajara al repartirla.',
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
  'about.bakers-dozen': 'Cada rey empieza en el fondo de su columna.',
  klondike:
    'Sube las 52 cartas a las cuatro bases, una por palo, del as al rey. En las columnas, una carta va sobre otra de valor inmediatamente superior, roja sobre negra o negra sobre roja, y arrastra las que tiene encima. Una carta boca abajo se vuelve al quedar destapada. Una columna vacía solo admite un rey. La carta superior de una base puede volver a una columna.',
  'about.klondike':
    'Roba del mazo de una en una y juega la última carta robada. Puedes repasar el mazo cuantas veces quieras, pero cada nueva pasada cuesta 100 puntos.',
  'about.klondike-three':
    'Roba del mazo de tres en tres y juega la última carta robada. Puedes rehacer el mazo cuantas veces quieras, pero a partir de la cuarta cada una cuesta 20 puntos.',
  'klondike.tip.1': 'Destapa primero las cartas boca abajo, empezando por la columna que más esconda.',
  'klondike.tip.2': 'Vacía una columna solo si tienes un rey que poner en ella.',
  'klondike.tip.3':
    'Deja una carta alta en las columnas mientras una del otro color pueda necesitarla como apoyo.',
  spider:
    'Forma ocho escaleras del mismo palo, del rey al as. Cada una sale de la mesa en cuanto está completa. Una carta va sobre cualquiera de valor inmediatamente superior, o a una columna vacía, y una carta boca abajo se vuelve al quedar destapada. El mazo reparte una carta a cada columna, pero no mientras haya una vacía, salvo que queden menos de diez cartas en la mesa. Empiezas con 500 puntos: cada movimiento resta 1 y cada escalera suma 100.',
  'about.spider-one-suit': 'Las 104 cartas son picas, así que toda escalera descendente se mueve junta.',
  'about.spider-two-suits':
    'Las 104 cartas son picas y corazones, y solo se mueve junta una escalera del mismo palo.',
  'about.spider':
    'Las 104 cartas son de los cuatro palos, y solo se mueve junta una escalera del mismo palo.',
  'spider.tip.1': 'Vacía pronto una columna: es el sitio que necesitas para ordenar las demás.',
  'spider.tip.2': 'Construye primero sobre las cartas más altas, porque sobre un as no va nada.',
  'spider.tip.3': 'Ordena todo lo que puedas antes de repartir, porque el reparto tapa todas las columnas.',
  pyramid:
    'Despeja la pirámide retirando parejas de cartas libres que sumen 13. El as vale 1, la jota 11 y la reina 12, y un rey se retira solo. Una carta de la pirámide queda libre cuando se han ido las dos de debajo. También están libres las cartas superiores del mazo y del descarte. Al robar, la carta superior del mazo pasa al descarte, al que puedes dar la vuelta dos veces.',
  'pyramid.tip.1': 'Retira un rey en cuanto quede libre.',
  'pyramid.tip.2': 'Prefiere una pareja que quite dos cartas de la pirámide a una que use el mazo.',
  'pyramid.tip.3':
    'Una carta no se empareja con otra a la que tapa, así que guarda pareja para las de lo alto de la pirámide.',
  golf: 'Despeja la mesa llevando las cartas al descarte. Una carta destapada va allí si su valor es inmediatamente superior o inferior al de la última del descarte, de cualquier palo. Si ninguna encaja, roba del mazo, que solo se pasa una vez.',
  'about.golf': 'El rey y el as no son consecutivos, pero una reina puede ir sobre un rey.',
  'about.tripeaks':
    'El rey y el as son consecutivos. Una carta boca abajo se vuelve cuando se han ido las dos que la tapan.',
  'golf.tip.1': 'Antes de jugar una carta, busca la cadena más larga que pueda seguirla.',
  'golf.tip.2': 'Entre dos cartas del mismo valor, elige la que destape más.',
  'golf.tip.3':
    'Cuenta los valores que ya han salido: una carta a la que no le queda ninguna consecutiva no podrá salir.',
};
