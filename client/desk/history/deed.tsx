import type { ReactElement } from 'react';
import { isVariantId } from '../../../src/core/families/variants.js';
import { capitalise } from '../../common/format.js';
import type { AuditEntry } from '../../sdk/index.js';
import { gameName } from '../boards/variants.js';
import { dayName } from '../time.js';

/** For each action, the words before its target, and what to call a target whose name is not given. */
const DEEDS: Record<string, [words: string, unnamed: string]> = {
  scheduleDaily: ['Picked the board for', 'a day'],
  unscheduleDaily: ['Cleared the board for', 'a day'],
  createTrial: ['Tried', 'a board'],
  createChallenge: ['Created', 'a tournament'],
  updateChallenge: ['Changed', 'a tournament'],
  deleteChallenge: ['Deleted', 'a tournament'],
  addEntrants: ['Invited players to', 'a tournament'],
  removeEntrants: ['Withdrew invitations to', 'a tournament'],
  voidGame: ['Voided a game by', 'a player'],
  reinstateGame: ['Reinstated a game by', 'a player'],
  updatePlayer: ['Changed', 'a player'],
  deletePlayer: ['Deleted', 'a player'],
  createKey: ['Made a key for', 'somebody'],
  deleteKey: ['Deleted the key of', 'somebody'],
  setBlockedWords: ['Changed', 'the blocked words'],
};

/** Says more than "Changed", when an entry's detail begins with one of these. */
const CHANGES: Record<string, string> = {
  renamed: 'Renamed',
  banned: 'Banned',
  unbanned: 'Lifted the ban on',
  'name locked': 'Locked the name of',
  'name unlocked': 'Unlocked the name of',
  extended: 'Extended',
  ended: 'Ended',
};

export function Deed({ action, targetName, formerName, detail }: AuditEntry): ReactElement {
  // What only a programmer does keeps its name: "Create webhook".
  const [words, unnamed] = DEEDS[action] ?? [capitalise(action.replace(/[A-Z]/g, ' $&').toLowerCase())];
  const name = action.endsWith('Daily') ? targetName?.replace(/[\d-]{10}$/, dayName) : targetName;
  const details = detail?.split(', ') ?? [];
  const change = CHANGES[details[0]];
  const rest = details.slice(change ? 1 : 0).map((each) => (isVariantId(each) ? gameName(each) : each));
  return (
    <>
      {change ?? words}{' '}
      {formerName && (
        <>
          <bdi>{formerName}</bdi> to{' '}
        </>
      )}
      {name ? (
        <b>
          <bdi>{name}</bdi>
        </b>
      ) : (
        unnamed
      )}
      {rest.length > 0 && ` (${rest.join(', ')})`}
    </>
  );
}
