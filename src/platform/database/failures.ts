// Connection lost (08), server stopping or statement timed out (57), too many connections or no room (53),
// transaction timed out, a standby after a failover (25006), and socket errors.
const OUTAGE_CODES =
  /^(08...|57...|53...|25P03|25006|E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN|NOENT))$/;
// pg and TypeORM give these no code.
const OUTAGE_MESSAGES =
  /connection terminated|timeout exceeded when|timeout expired|not queryable|already released/i;

function codeOf(error: unknown): string {
  return String((error as { code?: string } | null)?.code ?? '');
}

/** Whether the database is out of reach, as opposed to refusing a statement. */
export function isOutage(error: unknown): boolean {
  return OUTAGE_CODES.test(codeOf(error)) || OUTAGE_MESSAGES.test(String(error));
}

export function isDenied(error: unknown): boolean {
  return codeOf(error) === '42501';
}

export function isDuplicate(error: unknown): boolean {
  return codeOf(error) === '23505';
}

/** A foreign key's row was deleted between our read and our write. */
export function isReferenceGone(error: unknown): boolean {
  return codeOf(error) === '23503';
}
