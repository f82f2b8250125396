// Stand-ins for a person at the widget: a line that is not our solver's, and the times at which its moves arrive.
import { rankOf } from '../../src/core/cards/cards.js';
import { playStep } from '../../src/core/families/play.js';

/** How long the widget lets a player go on while a request hangs. */
const PLAYS_ON_FOR = 8000;

/** A win by always trying the tidiest table so far, with a little whim. Null if `limit` positions give none. */
export function personsLine(rules, start, random, limit = 3000) {
  const seen = new Set();
  const byUntidiness = [[{ state: start, line: [] }]];
  while (seen.size < limit) {
    const tried = byUntidiness.find((waiting) => waiting?.length)?.pop();
    if (!tried) return null;
    if (rules.canAutoComplete(tried.state)) return tried.line;
    for (const { click: _, ...move } of rules.moves(rules.view(tried.state))) {
      const { state } = playStep(rules, tried.state, move);
      const key = rules.positionKey(state);
      if (seen.has(key)) continue;
      seen.add(key);
      const place = untidiness(rules, rules.view(state)) + Math.floor(2 * random());
      (byUntidiness[place] ??= []).push({ state, line: [...tried.line, move] });
    }
  }
  return null;
}

function untidiness({ family }, { columns, cells, faceDown, stock, waste }) {
  const hidden = faceDown.reduce((sum, count) => sum + count, 0);
  if (family === 'golf' || family === 'pyramid')
    return columns.flat().length + hidden + Math.max(0, 24 - stock);
  let total = 4 * hidden + 3 * (stock + waste.length + cells.filter(Boolean).length);
  for (const ranks of columns.map((cards) => cards.map(rankOf)))
    ranks.forEach((rank, place) => {
      const isInRun = ranks[place - 1] === rank + 1;
      total += isInRun ? 1 : rank > Math.min(...ranks.slice(0, place)) ? 4 : 3;
    });
  return total;
}

/**
 * What the server would record of `line`, as the widget's command queue sends it: one request at a time. The person
 * thinks unevenly, taps the stock quickly, and now and then tries a move and undoes it. Each of `outages` is how long
 * one request hangs.
 */
export function widgetTimes(line, random, outages: number[] = []) {
  const between = (least, most) => least + (most - least) * random();
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const [usual, spread, latency] = [between(500, 3000), between(0.4, 1), between(2, 400)];
  const think = () => usual * Math.exp(spread * normal()) * (random() < 0.05 ? 6 : 1);
  const hangs = new Map(outages.map((length) => [Math.floor(random() * line.length), length]));

  let [acted, answered, arrived, pause] = [0, 0, 0, { from: 0, until: 0 }];
  const send = (thought, hang = 0) => {
    acted += thought;
    if (acted > pause.from && acted < pause.until) acted = pause.until + thought;
    const [sent, before] = [Math.max(acted, answered), arrived];
    arrived = Math.ceil(sent + hang + latency * between(0.95, 1.05));
    answered = arrived + latency;
    if (hang > PLAYS_ON_FOR) pause = { from: sent + PLAYS_ON_FOR, until: answered };
    return arrived - before;
  };
  const times = line.map(({ card }, index) => {
    if (random() < 0.05) for (const thought of [think(), think()]) send(thought);
    // A card that was drawn has to be seen before it can be played.
    if (card !== 'stock' && line[index - 1]?.card === 'stock') acted = Math.max(acted, answered);
    return send(card === 'stock' ? between(220, 300) : think(), hangs.get(index));
  });
  return { times, milliseconds: arrived };
}

/** A script that sends a move every `beat` milliseconds, each up to 60 ms early or late, after a minute's wait. */
export function scriptTimes(line, random, beat) {
  const times = line.map((_, index) =>
    index === 0 ? 60_000 : Math.round(beat + 120 * (random() - random())),
  );
  return { times, milliseconds: times.reduce((sum, time) => sum + time) };
}
