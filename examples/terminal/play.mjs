// Plays any of Castellan's variants in a terminal. It knows no rules: it draws `Variant.piles` and `board`, and
// offers `legalMoves`. Usage: node examples/terminal/play.mjs [VARIANT [DEAL_NUMBER]]
import { createInterface } from 'node:readline';

const API = `${process.env.CASTELLAN_URL ?? 'http://127.0.0.1:3000'}/v1`;
/** A card's width and height, in characters. */
const [WIDTH, HEIGHT] = [7, 2];
const [id = 'klondike', number] = process.argv.slice(2);
const headers = {};

async function call(path, input) {
  const response = await fetch(API + path, {
    method: input ? 'POST' : 'GET',
    headers,
    body: JSON.stringify(input),
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.detail);
  return body;
}

/** What a pile shows, buried card first. */
function contents(board, { id, kind, fan }) {
  const index = Number(id.split('-')[1]) - 1;
  if (kind === 'column') return [...Array(board.faceDown[index]).fill('##'), ...board.columns[index]];
  if (kind === 'cell') return [board.cells[index] ?? '__'];
  if (kind === 'stock') return [`${board.stockTop ?? '##'}:${board.stock}`];
  if (kind === 'waste') return [board.waste.slice(fan === 'right' ? -3 : -1).join(' ') || '__'];
  return [];
}

function draw({ piles }, { board, score, legalMoves }) {
  const lines = [];
  for (const pile of piles) {
    contents(board, pile).forEach((text, depth) => {
      const [x, y] = [Math.round(pile.x * WIDTH), Math.round(pile.y * HEIGHT) + depth];
      const line = (lines[y] ?? '').padEnd(x);
      lines[y] = line.slice(0, x) + text + line.slice(x + text.length);
    });
  }
  const home = Object.entries(board.foundations).flatMap(([suit, cards]) =>
    cards ? `${cards} ${suit}` : [],
  );
  console.log(`\n${Array.from(lines, (line) => line ?? '').join('\n')}\n`);
  if (home.length > 0) console.log(`Home: ${home.join(', ')}`);
  if (score !== null) console.log(`Score: ${score}`);
  legalMoves.forEach(({ card, from, to }, index) => console.log(`${index + 1}. ${card}: ${from} to ${to}`));
  process.stdout.write('A number, u to undo, or h to follow a hint: ');
}

async function act(game, typed) {
  const path = `/games/${game.id}`;
  if (typed === 'u') return call(`${path}/undo`, {});
  let move = game.legalMoves[Number(typed) - 1];
  if (typed === 'h') {
    const hint = await call(`${path}/hints?wait=25`, {});
    console.log(hint.explanation ?? 'The solver is busy.');
    move = hint.move;
  }
  return move ? call(`${path}/moves`, move) : game;
}

try {
  headers.authorization = `Bearer ${(await call('/players', {})).token}`;
  let game = await call('/games', {
    variant: id,
    ...(number ? { number: Number(number) } : { winnable: true }),
  });
  const variant = (await call('/variants')).items.find((each) => each.id === id);
  console.log(`${variant.name}. ${variant.howToPlay}`);
  draw(variant, game);
  for await (const line of createInterface(process.stdin)) {
    game = await act(game, line.trim()).catch(({ message }) => (console.log(message), game));
    if (game.status === 'won') break;
    draw(variant, game);
  }
  console.log(game.status === 'won' ? `Won in ${game.moveCount} moves.` : '');
  process.stdin.destroy();
} catch ({ message }) {
  console.error(message);
  process.exitCode = 1;
}
