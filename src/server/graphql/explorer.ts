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
  </body>
</html>`;
