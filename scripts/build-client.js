// Builds the elements, their languages, the home page and the iframe page into dist/public.
// With --check it writes nothing, and fails if embed.js is over its budget.
import { gzipSync } from 'node:zlib';
import { minify } from '@swc/core';
import { build } from 'esbuild';
import { cssAsText, FOR_BROWSERS } from './bundling.js';
import { writePublicFile } from './files.js';

const EMBED_BUDGET_BYTES = 40_000;
const FETCHED_LANGUAGES = ['fr', 'de', 'es'];

const EMBED = { entryPoints: { embed: 'client/widget/embed.ts' }, plugins: [cssAsText] };
const REVIEW = { ...EMBED, entryPoints: { review: 'client/widget/review/screen.ts' }, format: 'esm' };
const LEADERBOARD = { ...EMBED, entryPoints: { leaderboard: 'client/leaderboard/view.ts' }, format: 'esm' };
const FRAME = { ...EMBED, entryPoints: { frame: 'client/frame/frame.ts' } };
const PAGES = {
  entryPoints: [
    ...['home.ts', 'home.css', 'index.html', 'icon.svg'].map((name) => `client/home/${name}`),
    ...['frame.css', 'frame.html'].map((name) => `client/frame/${name}`),
  ],
  entryNames: '[name]',
  loader: { '.html': 'copy', '.svg': 'copy' },
};

/** @type {(options: object) => Promise<{ path: string, contents: Uint8Array, text: string }[]>} */
async function bundle(options) {
  const common = { ...FOR_BROWSERS, minify: true, outdir: 'dist/public', write: false };
  return (await build({ ...common, ...options })).outputFiles;
}

/** SWC takes another kilobyte off what esbuild has minified. */
async function embedFile() {
  const [{ path, text }] = await bundle(EMBED);
  return { path, contents: (await minify(text, { ecma: 2022 })).code };
}

/** The catalogues are TypeScript, so each is bundled and run to get its data. */
async function messageFile(language) {
  const contents = `
    import { browserCatalogue } from './widget/browser-catalogue.ts';
    import { ${language} as widget } from './widget/${language}.ts';
    import { ${language} as refusals } from './refusals/${language}.ts';
    export default browserCatalogue(widget, refusals);`;
  const [{ text }] = await bundle({ stdin: { contents, resolveDir: 'src/core/messages' }, format: 'esm' });
  const { default: messages } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  return { path: `dist/public/messages/${language}.json`, contents: JSON.stringify(messages) };
}

if (process.argv.includes('--check')) {
  const bytes = gzipSync((await embedFile()).contents).length;
  console.log(`embed.js is ${bytes} bytes gzipped; the budget is ${EMBED_BUDGET_BYTES}.`);
  if (bytes > EMBED_BUDGET_BYTES) process.exitCode = 1;
} else {
  const files = await Promise.all([
    embedFile(),
    ...[REVIEW, LEADERBOARD, FRAME, PAGES].map(bundle),
    ...FETCHED_LANGUAGES.map(messageFile),
  ]);
  for (const { path, contents } of files.flat()) writePublicFile(path, contents);
}
