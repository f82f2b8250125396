export interface Session {
  server: string;
  token: string;
  name: string;
}

/** Calls this site's own server, in server.js. */
export async function post<Answer>(path: string, body: object = {}): Promise<Answer> {
  const response = await fetch(path, { method: 'POST', body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
