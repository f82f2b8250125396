/**
 * For another module's statement: selects whether a player is `banned`, or nothing if they are deleted. It waits for a
 * ban or deletion that is under way, and later ones wait for its transaction.
 */
export function shareLockPlayerSql(id: string): string {
  return `SELECT banned FROM players WHERE id = ${id} AND NOT erased FOR SHARE`;
}
