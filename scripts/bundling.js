// What the server's pages and the castellan-client package have in common.
import { build } from 'esbuild';

export const FOR_BROWSERS = {
  bundle: true,
  target: ['chrome123', 'firefox120', 'safari17.5'],
  logLevel: 'warning',
};

/** An element carries its styles as a string, so that one script is all that a page loads. */
export const cssAsText = {
  name: 'css-as-text',
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        ...FOR_BROWSERS,
        minify: true,
        entryPoints: [path],
        write: false,
      });
      return { contents: outputFiles[0].text, loader: 'text' };
    });
  },
};
