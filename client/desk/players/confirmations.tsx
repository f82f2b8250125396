import type { Player } from '../../sdk/index.js';
import { api } from '../api.js';
import { confirm } from '../parts/action-form.js';

export function confirmBan({ id, displayName, banned }: Player): void {
  const verb = banned ? 'Lift the ban' : 'Ban';
  confirm({
    title: (
      <>
        {banned ? 'Lift the ban on' : 'Ban'} <bdi>{displayName}</bdi>?
      </>
    ),
    consequence: banned
      ? 'Their wins will be ranked again, including those won during the ban.'
      : 'They can play on, but none of their wins will be ranked, past or future. You can lift the ban later.',
    verb,
    isDangerous: !banned,
    asksReason: true,
    async act(field) {
      await api.updatePlayer(id, { banned: !banned, reason: field('reason') });
      return banned ? 'The ban has been lifted.' : 'The player has been banned.';
    },
  });
}

export function confirmDelete({ id, displayName }: Player): void {
  confirm({
    title: (
      <>
        Delete <bdi>{displayName}</bdi>?
      </>
    ),
    consequence:
      'Their account, games and results will be erased. This cannot be undone. If they have asked for a copy of their data, export it first.',
    verb: 'Delete for good',
    isDangerous: true,
    async act() {
      await api.deletePlayer(id);
      return 'The player has been deleted.';
    },
  });
}
