// Builds the widget and the home page into dist/public.
// With --check it writes nothing, and fails if the widget is over its budget.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const WIDGET_BUDGET_BYTES = 40_000;
const BROWSERS = ['chrome123', 'firefox120', 'safari17.5'];
const COMMON = { bundle: true, minify: true, target: BROWSERS, outdir: 'dist/public', logLevel: 'warning' };

/** The widget carries its styles as a string, so that one script is all that a page loads. */
const cssAsText = {
  name: 'css-as-text',
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...COMMON, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: 'text' };
    });
  },
};

const WIDGET = { ...COMMON, entryPoints: { embed: 'client/widget/embed.ts' }, plugins: [cssAsText] };

const HOME = {
  ...COMMON,
  entryPoints: ['home.ts', 'home.css', 'index.html', 'icon.svg'].map((name) => `client/home/${name}`),
  loader: { '.html': 'copy', '.svg': 'copy' },
};

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

if (process.argv.includes('--check')) {
  const { outputFiles } = await build({ ...WIDGET, write: false });
  const bytes = gzipSync(outputFiles[0].contents).length;
  console.log(`embed.js is ${bytes} bytes gzipped; the budget is ${WIDGET_BUDGET_BYTES}.`);
  if (bytes > WIDGET_BUDGET_BYTES) process.exitCode = 1;
} else {
  await Promise.all([build(WIDGET), build(HOME)]);
}
