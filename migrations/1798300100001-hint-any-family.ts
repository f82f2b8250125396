import type { MigrationInterface, QueryRunner } from 'typeorm';

/** How 0.1.0 worded each purpose. The first that a sentence ends with is its own. */
const PURPOSES = {
  finish: 'put the last cards in order',
  clear_cell: 'clear a free cell',
  empty_column: 'empty a column',
  free_for_foundation: 'free (..) for its foundation',
  free_ace: 'free (..)',
  dig_out: 'dig out (..)',
  start_emptying: 'start emptying its column',
  make_room: 'make room for (..) on (..)',
  make_place: 'make a place for (..)',
  towards_home: 'work towards sending (..) home',
  towards_empty_column: 'work towards an empty column',
  uncover: 'uncover (..)',
};

interface WordedHint {
  id: string;
  explanation: string;
  move: object | null;
  undoSteps: number | null;
}

/** Stored lines and questions hold a state, and a hint that 0.1.0 answered in English gets the reason behind it. */
export class HintAnyFamily1798300100001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const hints: WordedHint[] = await runner.query(
      'SELECT id, explanation, move, "undoSteps" FROM hints WHERE explanation IS NOT NULL',
    );
    await runner.query(
      `UPDATE hints SET reasoning = read.reasoning
      FROM json_to_recordset($1) AS read (id uuid, reasoning json) WHERE hints.id = read.id`,
      [JSON.stringify(hints.map((hint) => ({ id: hint.id, reasoning: reasoningOf(hint) })))],
    );
    await runner.query(`
      ALTER TABLE hints DROP explanation;
      UPDATE proofs SET line = json_build_object('start', line->'board', 'moves', line->'moves') WHERE line IS NOT NULL;
      UPDATE followed_lines SET line = json_build_object('start', line->'board', 'moves', line->'moves');
      UPDATE undecided_positions SET guess = json_build_object('state', guess->'board', 'move', guess->'move')
      WHERE guess IS NOT NULL;
      UPDATE jobs SET payload = jsonb_set(payload::jsonb, '{question}',
        jsonb_build_object('autoHome', false, 'state', payload->'question'->'board') || ((payload->'question')::jsonb - 'board'))
      WHERE name = 'hint';
    `);
  }

  async down(): Promise<void> {
    throw new Error('Earlier releases cannot read the games with a stock. Restore a backup instead.');
  }
}

function reasoningOf({ explanation, move, undoSteps }: WordedHint): object {
  if (!move) return undoSteps ? { code: 'go_back', card: null, undoSteps } : { code: 'lost', card: null };
  const sentence = explanation.replace(
    /the (\w+) of (\w)\w+/g,
    (_, rank: string, suit: string) => `${rank === '10' ? 'T' : rank[0]}${suit.toUpperCase()}`,
  );
  const facts = {
    move,
    onto: / onto (..)/.exec(sentence)?.[1] ?? null,
    isGuess: sentence.startsWith('Only'),
  };
  for (const [code, words] of Object.entries(PURPOSES)) {
    const [found, card = null, uncovered = null] = new RegExp(` to ${words}\\.$`).exec(sentence) ?? [];
    if (found) return { code, card, uncovered, ...facts };
  }
  return { code: 'none', card: null, uncovered: null, ...facts };
}
