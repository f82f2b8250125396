// What the server's pages and the castellan-client package have in common.
import { build } from 'esbuild';
import { writePublicFile } from './files.js';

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

/** @type {(options: object) => Promise<void>} A page with libraries of its own, which the widget never loads. */
export async function buildApplication(options) {
  const common = { ...FOR_BROWSERS, minify: true, outdir: 'dist/public', write: false };
  const { outputFiles } = await build({ ...common, ...options });
  for (const { path, contents } of outputFiles) writePublicFile(path, contents);
}
