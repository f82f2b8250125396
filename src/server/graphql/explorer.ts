const FIRST_QUERY = `# Run this for a guest's token, then put {"Authorization": "Bearer TOKEN"} under Headers.
mutation {
  createPlayer {
    token
  }
}
`;

/** GraphiQL from our own files, with no CDN, for a browser that opens /graphql. */
export const EXPLORER_PAGE = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Castellan GraphQL explorer</title>
  <link rel="icon" href="icon.svg" />
  <link rel="stylesheet" href="explorer.css" />
  <body style="margin: 0">
    <div id="explorer" style="height: 100vh"></div>
    <script src="explorer.js"></script>
    <script>
      const url = location.origin + location.pathname + location.search;
      const fetcher = GraphiQL.createFetcher({ url, subscriptionUrl: url.replace('http', 'ws') });
      const options = { fetcher, defaultQuery: ${JSON.stringify(FIRST_QUERY)}, defaultEditorToolsVisibility: 'headers' };
      ReactDOM.createRoot(document.getElementById('explorer')).render(React.createElement(GraphiQL, options));
    </script>
  </body>
</html>`;
