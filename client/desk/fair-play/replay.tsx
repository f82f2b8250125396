import { ActionIcon, Group, NativeSelect, SimpleGrid, Slider, Text } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { Pause, Play } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { Game } from '../../sdk/index.js';
import { BoardPicture } from '../boards/board-picture.js';
import { Loaded } from '../parts/loaded.js';
import { type Position, solversLine } from './lines.js';

const STEADY_MS = 1000;
/** How long to wait for a move that took so long. */
const PACES: Record<string, (elapsedMs: number) => number> = {
  'As it was played': (elapsedMs) => elapsedMs,
  'Five times as fast': (elapsedMs) => elapsedMs / 5,
  'A move a second': () => STEADY_MS,
};

/** The player's board and the solver's, after the same number of moves. */
export function Replay({ game, line }: { game: Game; line: Position[] }): ReactElement {
  const solver = useQuery({
    queryKey: ["solver's line", game.id],
    queryFn: ({ signal }) => solversLine(game, signal),
    staleTime: 'static',
  });
  const [step, setStep] = useState(0);
  const [isStarted, setStarted] = useState(false);
  const [pace, setPace] = useInputState(Object.keys(PACES)[0]);
  const last = line.length - 1;
  const isPlaying = isStarted && step < last;

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => setStep(step + 1), PACES[pace](line[step + 1].elapsedMs ?? STEADY_MS));
    return () => clearTimeout(timer);
  }, [isPlaying, step, line, pace]);

  function toggle(): void {
    if (step >= last) setStep(0);
    setStarted(!isPlaying);
  }

  function seek(to: number): void {
    setStarted(false);
    setStep(to);
  }

  function side(who: string, positions: Position[]): ReactElement {
    const shown = Math.min(step, positions.length - 1);
    const { board, elapsedMs } = positions[shown];
    return (
      <div>
        <BoardPicture variant={game.variant} board={board} alt={`${who}'s board`} />
        <Text size="sm">
          <b>{who}</b>: move {shown} of {positions.length - 1}
          {elapsedMs != null && `, after ${(elapsedMs / 1000).toFixed(1)} s`}
        </Text>
      </div>
    );
  }

  return (
    <>
      <SimpleGrid cols={2} spacing="xs">
        {side('The player', line)}
        <div>
          <Loaded query={solver}>{(positions) => side('The solver', positions)}</Loaded>
        </div>
      </SimpleGrid>
      <Group gap="sm">
        <ActionIcon size={36} aria-label={isPlaying ? 'Pause' : 'Play'} onClick={toggle}>
          {isPlaying ? <Pause size={18} /> : <Play size={18} />}
        </ActionIcon>
        <Slider
          flex={1}
          miw={160}
          thumbLabel="Move"
          label={null}
          max={Math.max(last, (solver.data?.length ?? 0) - 1)}
          value={step}
          onChange={seek}
        />
        <NativeSelect aria-label="Pace" data={Object.keys(PACES)} value={pace} onChange={setPace} />
      </Group>
    </>
  );
}
