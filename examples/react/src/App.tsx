import type { Game } from 'castellan-client';
import 'castellan-client/react';
import { type ReactElement, useState } from 'react';
import { post, type Session } from './site.js';

export function App({ session: { name, token } }: { session: Session }): ReactElement {
  const [isDaily, setIsDaily] = useState(false);
  const [result, setResult] = useState('');

  async function report(game: Game): Promise<void> {
    const { confirmed } = await post<{ confirmed: boolean }>('/wins', { gameId: game.id });
    if (confirmed) setResult(`Our server has confirmed your win in ${game.moveCount} moves.`);
  }

  return (
    <>
      <h1>Hello, {name}</h1>
      <p>
        <label>
          <input type="checkbox" checked={isDaily} onChange={({ target }) => setIsDaily(target.checked)} />{' '}
          Play the daily board
        </label>
      </p>
      <castellan-game
        variant="freecell"
        deal={isDaily ? null : 1}
        daily={isDaily}
        token={token}
        oncastellan-start={() => setResult('')}
        oncastellan-win={({ detail }) => void report(detail.game)}
      />
      <p id="result" role="status">
        {result}
      </p>
      {isDaily && <castellan-leaderboard variant="freecell" token={token} />}
    </>
  );
}
