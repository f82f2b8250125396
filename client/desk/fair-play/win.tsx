// A ranked win in words, and the rulings on it.
import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';
import { formatDuration, plural } from '../../common/format.js';
import type { Game } from '../../sdk/index.js';
import { api } from '../api.js';
import { gameName } from '../boards/variants.js';
import { confirm } from '../parts/action-form.js';
import { shortDate } from '../time.js';
import { isHeld } from './signals.js';

export function describeContest({ variant, daily, challenge, startedAt }: Game): string {
  const contest = daily
    ? `daily of ${shortDate(daily.date)}`
    : `tournament round ${challenge?.round}, ${shortDate(startedAt)}`;
  return `${gameName(variant)}, ${contest}`;
}

export function describeResult({ rankedMoves, moveCount, startedAt, finishedAt }: Game): string {
  const seconds = (Date.parse(finishedAt!) - Date.parse(startedAt)) / 1000;
  const time = seconds < 60 ? `${seconds.toFixed(1)}\u00a0s` : formatDuration(seconds);
  return `${plural(rankedMoves ?? moveCount, 'move')} in ${time}`;
}

export function Ruling(game: Game): ReactElement {
  if (game.voided) return <Badge color="red">Voided</Badge>;
  if (!(game.daily ?? game.challenge)?.ranked) return <Badge color="gray">Not ranked</Badge>;
  return isHeld(game) ? <Badge color="blue">Ranked as assisted</Badge> : <Badge>Ranked</Badge>;
}

export function confirmVoid({ id, displayName }: Game): void {
  confirm({
    title: (
      <>
        Void this win by <bdi>{displayName}</bdi>?
      </>
    ),
    consequence:
      'It leaves the rankings at once, and the player gets no second try. You can reinstate it later.',
    verb: 'Void the win',
    isDangerous: true,
    asksReason: true,
    async act(field) {
      await api.voidGame(id, { reason: field('reason') });
      return 'The win has been voided.';
    },
  });
}

export function confirmReinstate({ id, displayName }: Game): void {
  confirm({
    title: (
      <>
        Reinstate this win by <bdi>{displayName}</bdi>?
      </>
    ),
    consequence: 'It will rank as an honest win, unless the player is banned.',
    verb: 'Reinstate the win',
    asksReason: true,
    async act(field) {
      await api.reinstateGame(id, { reason: field('reason') });
      return 'The win has been reinstated.';
    },
  });
}
