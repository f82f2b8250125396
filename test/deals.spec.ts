import { readFileSync } from 'node:fs';
import { formatBoard, isWinningLine, numberedDeal, VARIANTS } from '../src/core/families/open/engine.js';
import { VARIANT_IDS } from '../src/core/families/variants.js';
import { LIMITS } from '../src/platform/limits.js';
import { endgame } from './support/boards.js';
import { castellan, eventually } from './support/processes.js';
import { followAnswer } from './support/reader.js';
import { useServer } from './support/server.js';

const variant = 'streets-and-alleys';
const layout = (number, id = variant) => numberedDeal(VARIANTS[id], number);

describe('with no deals in stock', () => {
  const server = useServer();
  const deal = (body) => server.nobody.post('/v1/deals', { variant, ...body });
  const refusal = (body) => server.nobody.refusal('POST', '/v1/deals', { variant, ...body });

  test('the variants come with their rules and advice', async () => {
    const { items, nextCursor } = await server.nobody.get('/v1/variants');
    expect([items.map(({ id }) => id), nextCursor]).toEqual([VARIANT_IDS, null]);
    expect(items[1]).toMatchObject({
      name: "Penelope's Web",
      emptyColumn: 'king',
      runs: false,
      takeBack: true,
    });
    expect(items[1].howToPlay).toContain('only a King');
    const { variants } = await server.nobody.graphql('{ variants(first: 2) { nodes { emptyColumn } } }');
    expect(variants.nodes).toEqual([{ emptyColumn: 'ANY' }, { emptyColumn: 'KING' }]);
  });

  test('a variant gives its shape, and its advice in the language of `lang` alone', async () => {
    const fortressOf = async (client, query = '') =>
      (await client.get(`/v1/variants${query}`)).items.find(({ id }) => id === 'fortress');
    const english = await fortressOf(server.nobody.with({ 'accept-language': 'de' }));
    expect(english).toMatchObject({ id: 'fortress', columns: 10, build: 'suit', direction: 'both' });
    expect(english.howToPlay).toMatch(/^Move all 52 cards/);
    const german = await fortressOf(server.nobody, '?lang=de');
    expect([german.howToPlay, german.tips[0]]).toEqual([
      expect.stringMatching(/^Lege alle 52/),
      expect.stringMatching(/^Suche/),
    ]);
    const query = '{ variants(first: 1) { nodes { howToPlay } } }';
    const { body } = await server.nobody.send('POST', '/graphql?lang=fr', { query });
    expect(body.data.variants.nodes[0].howToPlay).toMatch(/^Montez les 52 cartes/);
  });

  test('a random deal is numbered', async () => {
    const [first, second] = [await deal({}), await deal({ winnable: false })];
    expect(first).toMatchObject({ board: layout(first.number), analysis: null });
    expect(second.number).not.toBe(first.number);
  });

  test('one layout has one id, however it arrives, and gains its number when that is asked for', async () => {
    const imported = await deal({ board: layout(617) });
    expect(imported.number).toBeNull();
    const numbered = await server.nobody.get(`/v1/variants/${variant}/deals/617`);
    expect(numbered).toEqual({ ...imported, number: 617 });
    expect(await deal({ number: 617 })).toEqual(numbered);
    expect(await deal({ text: formatBoard(layout(617)).trim() })).toEqual(numbered);
    expect(await server.nobody.get(`/v1/deals/${numbered.id}`)).toEqual(numbered);
    expect((await deal({ variant: 'penelopes-web', number: 617 })).id).not.toBe(numbered.id);
  });

  test.each([
    ['text/plain', (text) => text],
    ['text/plain; charset=utf-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['text/plain; charset="UTF-16BE"', (text) => Buffer.from(text.replaceAll('H', '♥'), 'utf16le').swap16()],
    ['text/plain; charset=windows-1252', (text) => Buffer.from(text.replaceAll(' ', '\u00A0'), 'latin1')],
    ['application/x-www-form-urlencoded', (text) => text.replaceAll('\n', '\r\n')],
  ])('board text is read from a %s body', async (type, encode) => {
    const client = server.nobody.with({ 'content-type': type });
    const { board } = await client.post(`/v1/deals?variant=${variant}`, encode(formatBoard(layout(9))));
    expect(board).toMatchObject(layout(9));
  });

  test('`layout` says that the lines of board text are rows', async () => {
    const text = readFileSync('test/fixtures/boards/eight-rows.txt', 'utf8');
    const asRows = await deal({ variant: 'streets-and-alleys', text, layout: 'rows' });
    expect(asRows.board.columns[0].join(' ')).toBe('9H TH TC TD TS QH QC KH');
    const client = server.nobody.with({ 'content-type': 'text/plain' });
    expect(await client.post('/v1/deals?variant=streets-and-alleys&layout=rows', text)).toEqual(asRows);
    const refusal = await server.nobody.send('POST', '/v1/deals', { variant, layout: 'rows' });
    expect(refusal.body.errors).toMatchObject([{ field: 'layout' }]);
  });

  test('a mid-game board may be typed loosely, and Aces may be left out where they start at home', async () => {
    const board = { ...endgame(['JS KS'], ['QS']), columns: [['j♠', 'ks'], [], [], [], [], [], [], []] };
    expect((await deal({ variant: 'fastness', board })).board).toMatchObject(
      endgame(['JS KS'], ['QS', null]),
    );
    const castle = layout(3, 'beleaguered-castle');
    expect(
      (await deal({ variant: 'beleaguered-castle', board: { columns: castle.columns } })).board,
    ).toMatchObject(castle);
  });

  const { columns } = layout(1);
  test.each([
    [{ text: '' }, /empty/],
    [{ board: { columns: [] } }, /empty/],
    [{ board: endgame([]) }, /empty/],
    [{ board: { columns: columns.with(0, columns[0].slice(1)) } }, /Missing.*JD/],
    [
      { board: { columns: columns.with(7, [...columns[7], 'JD']) } },
      /JD appears twice: column 1 and column 8/,
    ],
    [{ board: { columns: columns.with(2, ['1X']) } }, /"1X" \(column 3\)/],
    [{ board: { columns: [...columns, []] } }, /8 columns, not 9/],
    [{ board: endgame(['QS'], ['KS']) }, /free cells/],
    [{ text: formatBoard(layout(1)).replace('KD', 'KZ') }, /"KZ" \(line 2\)/],
  ])('a bad board is refused by its cause (case %#)', async (body, cause) => {
    expect(await refusal(body)).toMatchObject({
      status: 422,
      code: 'INVALID_BOARD',
      detail: expect.stringMatching(cause),
    });
  });

  test.each([{ number: 0 }, { number: 2 ** 31 }, { number: 1, winnable: true }, { difficulty: 'hard' }])(
    '%j is an invalid request',
    async (body) => expect(await refusal(body)).toMatchObject({ status: 400, code: 'INVALID_REQUEST' }),
  );

  test('a body past the limit is refused', async () => {
    expect(await refusal({ text: ' '.repeat(LIMITS.bodyBytes) })).toMatchObject({
      status: 413,
      code: 'TOO_LARGE',
    });
  });

  test('a deal has a text and a picture', async () => {
    const { id, board } = await deal({ number: 11 });
    expect((await server.nobody.send('GET', `/v1/deals/${id}/board.txt`)).text).toBe(formatBoard(board));
    expect(String((await server.nobody.send('GET', `/v1/deals/${id}/board.svg`)).body)).toMatch(
      /^<svg.*deal 11/s,
    );
    const query = `{ deal(variant: "${variant}", number: 11) { id text solution { moves { card } } } }`;
    expect((await server.nobody.graphql(query)).deal).toEqual({
      id,
      text: formatBoard(board),
      solution: null,
    });
  });

  test('a reader follows the printed answer to a win, from the picture alone', async () => {
    const { id } = await deal({ variant: 'freecell', number: 3 });
    const text = async (tail) => {
      const response = await server.nobody.send('GET', `/v1/deals/${id}/${tail}`);
      return response.text ?? String(response.body);
    };
    expect((await server.nobody.refusal('GET', `/v1/deals/${id}/solution.txt`)).code).toBe('NO_SOLUTION');
    const { solutionLength } = await server.nobody.post(`/v1/deals/${id}/analysis?wait=25`);

    const answer = await text('solution.txt');
    expect(answer).toMatch(/Move the run of \d+ cards/);
    const { moves, cardsLeft } = followAnswer(await text('board.svg?theme=print'), answer);
    expect([moves.length, cardsLeft]).toEqual([solutionLength, 0]);

    const player = await server.nobody.guest();
    const game = await player.post('/v1/games', { dealId: id });
    const pile = (label) =>
      label === 'foundation' ? label : +label ? `column-${label}` : `cell-${' abcd'.indexOf(label)}`;
    const batch = { moves: moves.map(({ card, to }) => ({ card, to: pile(to) })) };
    expect((await player.post(`/v1/games/${game.id}/moves/batch`, batch)).status).toBe('won');

    const standard = await text('solution.txt?notation=standard');
    expect(standard).toMatch(/^(([1-8a-d][1-8a-dh](v\w)? ){9}\S+\n)+/);
    expect(standard.trim().split(/\s/)).toHaveLength(solutionLength);
    const query = `{ deal(id: "${id}") { words: solutionText standard: solutionText(notation: STANDARD) } }`;
    expect((await server.nobody.graphql(query)).deal).toEqual({ words: answer, standard });

    expect(await text('solution.txt?lang=fr')).toMatch(/^1\. Déplacez /);
    expect(await text('board.svg?theme=print&lang=de')).toContain('>FreeCell, Spiel 3<');
  });

  test('a game with a stock has no standard notation', async () => {
    const { id } = await deal({ variant: 'golf', number: 2 });
    await server.nobody.post(`/v1/deals/${id}/analysis?wait=25`);
    const problem = await server.nobody.refusal('GET', `/v1/deals/${id}/solution.txt?notation=standard`);
    expect(problem).toMatchObject({ status: 400, detail: expect.stringContaining('Golf has a stock') });
  });

  test('an analysis is a job, and gives a solution that replays', async () => {
    const { id, board } = await deal({ number: 4 });
    const path = `/v1/deals/${id}/analysis`;
    expect((await server.nobody.refusal('GET', path)).code).toBe('NOT_FOUND');
    expect((await server.nobody.refusal('GET', `/v1/deals/${id}/solution`)).code).toBe('NO_SOLUTION');

    const accepted = await server.nobody.send('POST', path);
    expect(accepted).toMatchObject({ status: 202, headers: { location: path, 'retry-after': '1' } });
    const analysis = await server.nobody.get(`${path}?wait=25`);
    const { moves } = await server.nobody.get(`/v1/deals/${id}/solution`);
    expect(analysis).toEqual({
      status: 'done',
      verdict: 'winnable',
      difficulty: expect.any(String),
      solutionLength: moves.length,
    });
    expect(isWinningLine(VARIANTS[variant], board, moves)).toBe(true);
    expect(await server.nobody.send('POST', path)).toMatchObject({ status: 200, body: analysis });
  });

  test('a lost deal has a verdict and no solution', async () => {
    const { id } = await deal({ number: 1 });
    const { analyseDeal } = await server.nobody.graphql(
      `mutation { analyseDeal(dealId: "${id}", wait: 25) { status verdict difficulty solutionLength } }`,
    );
    expect(analyseDeal).toEqual({
      status: 'DONE',
      verdict: 'UNWINNABLE',
      difficulty: null,
      solutionLength: null,
    });
    expect((await server.nobody.refusal('GET', `/v1/deals/${id}/solution`)).code).toBe('NO_SOLUTION');
  });

  test('requests for winnable deals wait for a worker, and each gets its own, of the difficulty asked', async () => {
    const wishes = ['easy', 'medium', 'hard', 'hard'];
    const deals = await Promise.all(
      wishes.map((difficulty) => deal({ variant: 'fastness', winnable: true, difficulty })),
    );
    expect(deals.map(({ analysis }) => analysis.difficulty)).toEqual(wishes);
    expect(new Set(deals.map(({ id }) => id)).size).toBe(4);
    for (const { id, number } of deals) {
      const { moves } = await server.nobody.get(`/v1/deals/${id}/solution`);
      expect(isWinningLine(VARIANTS.fastness, layout(number, 'fastness'), moves)).toBe(true);
    }
  });

  test('a survey saves deals beside the running server, and the list filters and pages them', async () => {
    const args = ['survey', '--variant', 'beleaguered-castle', '--deals', '101-108', '--save'];
    expect(await castellan(args, server.env)).toMatchObject({ code: 0 });
    const range = 'variant=beleaguered-castle&numberFrom=102&numberTo=107';
    const list = (query) => server.nobody.get(`/v1/deals?${range}&${query}`);

    const first = await list('limit=4');
    const rest = await list(`cursor=${first.nextCursor}`);
    const all = [...first.items, ...rest.items];
    expect([all.map(({ number }) => number), rest.nextCursor]).toEqual([
      [102, 103, 104, 105, 106, 107],
      null,
    ]);

    const won = all.filter(({ analysis }) => analysis.verdict === 'winnable');
    expect(won.length).toBeGreaterThan(0);
    expect(won.length).toBeLessThan(all.length);
    expect((await list('verdict=winnable')).items).toEqual(won);
    const { difficulty } = won[0].analysis;
    expect((await list(`difficulty=${difficulty}`)).items).toEqual(
      won.filter((each) => each.analysis.difficulty === difficulty),
    );

    const filter = { variant: 'beleaguered-castle', numberFrom: 102, numberTo: 107, verdict: 'WINNABLE' };
    const { deals } = await server.nobody.graphql(
      'query ($filter: DealFilter) { deals(filter: $filter, first: 1) { totalCount } }',
      { filter },
    );
    expect(deals.totalCount).toBe(won.length);
  });
});

describe('the pool', () => {
  const server = useServer({ env: { DEAL_POOL_SIZE: '1' } });
  const stock = () =>
    server.sql("SELECT id, difficulty FROM deals WHERE pooled AND variant = 'fastness' AND number > 0");
  const stocked = async () =>
    (await server.sql('SELECT DISTINCT variant FROM deals WHERE pooled ORDER BY 1')).map(
      ({ variant }) => variant,
    );
  const full = () => eventually(async () => (await stock()).length === 3 && stock());

  test('stocks the two main games unasked, and another once it is wanted', async () => {
    await eventually(async () => (await stocked()).length >= 2);
    expect(await stocked()).toEqual(['penelopes-web', 'streets-and-alleys']);
    await server.nobody.post('/v1/deals', { variant: 'fastness', winnable: true });
    await full();
    expect(await stocked()).toEqual(['fastness', 'penelopes-web', 'streets-and-alleys']);
  });

  test('hands a deal out once, and is refilled', async () => {
    const hard = (await full()).find(({ difficulty }) => difficulty === 'hard');
    const player = await server.nobody.guest();
    const game = await player.post('/v1/games', { variant: 'fastness', winnable: true, difficulty: 'hard' });
    expect(game).toMatchObject({ dealId: hard.id, difficulty: 'hard' });
    expect(await full()).not.toContainEqual(hard);
  });

  test('keeps a puzzle of a length that was asked for, and hands that out next', async () => {
    const ask = () => server.nobody.post('/v1/deals', { variant: 'freecell', puzzle: 4 });
    const stockedPuzzle = async () =>
      (await server.sql('SELECT id FROM deals WHERE pooled AND puzzle = 4'))[0];
    await ask();
    const { id } = await eventually(stockedPuzzle);
    expect((await server.nobody.refusal('GET', `/v1/deals/${id}`)).code).toBe('NOT_FOUND');
    expect((await ask()).id).toBe(id);
  });

  test('gives a site its first daily from the stock, where nobody could see it', async () => {
    const query = 'SELECT id FROM deals WHERE pooled AND number IS NULL AND variant = $1';
    const secret = async () => (await server.sql(query, [variant])).map(({ id }) => id);
    const ids = await eventually(async () => (await secret()).length === 3 && secret());
    const site = await server.createSite();
    expect((await site.server.refusal('GET', `/v1/deals/${ids[0]}`)).code).toBe('NOT_FOUND');
    expect(ids).toContain((await site.browser.get(`/v1/daily/${variant}`)).deal.id);
  });
});

describe('with no worker', () => {
  const server = useServer({ worker: false });

  test('a request for a winnable deal ends in 503, never in an unproved deal', async () => {
    const response = await server.nobody.send('POST', '/v1/deals', { variant, winnable: true });
    expect(response).toMatchObject({
      status: 503,
      body: { code: 'UNAVAILABLE', detail: expect.stringContaining(`No winnable deal of ${variant}`) },
      headers: { 'retry-after': '2' },
    });
  });
});
