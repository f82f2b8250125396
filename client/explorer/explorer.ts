import { createGraphiQLFetcher } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

const FIRST_QUERY = `# Run this for a guest's token, then put {"Authorization": "Bearer TOKEN"} under Headers.
mutation {
  createPlayer {
    token
  }
}
`;

const url = location.origin + location.pathname + location.search;
const fetcher = createGraphiQLFetcher({ url, subscriptionUrl: url.replace('http', 'ws') });
createRoot(document.getElementById('explorer')!).render(
  createElement(GraphiQL, { fetcher, defaultQuery: FIRST_QUERY, defaultEditorToolsVisibility: 'headers' }),
);
