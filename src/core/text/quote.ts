const QUOTE_LENGTH = 24;

/** Quotes a user's text for a message, short and with control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text);
}
