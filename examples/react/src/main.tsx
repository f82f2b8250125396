import { defineElements } from 'castellan-client/elements';
import { createRoot } from 'react-dom/client';
import { App } from './App.js';
import { post, type Session } from './site.js';

const session = await post<Session>('/session');
defineElements(session.server);
createRoot(document.getElementById('root')!).render(<App session={session} />);
