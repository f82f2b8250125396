// SQLSTATE classes 08 and 57P (connection lost, server stopping), too many connections, and socket errors.
const OUTAGE_CODES =
  /^(08...|57P0.|53300|E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN|NOENT))$/;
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

export function isDuplicate(error: unknown): boolean {
  return codeOf(error) === '23505';
}

/** A foreign key's row was deleted between our read and our write. */
export function isReferenceGone(error: unknown): boolean {
  return codeOf(error) === '23503';
}
