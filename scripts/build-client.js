// Builds the elements, their languages, the home page and the iframe page into dist/public.
// With --check it writes nothing, and fails if embed.js is over its budget.
import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { minify } from '@swc/core';
import { build } from 'esbuild';
import { cssAsText, FOR_BROWSERS } from './bundling.js';
import { writePublicFile } from './files.js';

const EMBED_BUDGET_BYTES = 40_000;
const TRANSLATIONS = ['fr', 'de', 'es'];

const EMBED = { entryPoints: { embed: 'client/widget/embed.ts' }, plugins: [cssAsText] };
const FRAME = { entryPoints: { frame: 'client/frame/frame.ts' } };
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

/** A file for each line of lazy-files.ts, in a folder that is named after what they hold. */
async function lazyFiles() {
  const lines = readFileSync('client/common/lazy-files.ts', 'utf8').matchAll(
    /(\w+): \(\) => import\('(.+)'\)/g,
  );
  const entryPoints = Array.from(lines, ([, out, path]) => ({
    in: join('client/common', path.replace(/js$/, 'ts')),
    out,
  }));
  const files = await bundle({ entryPoints, plugins: [cssAsText], format: 'esm' });
  const hash = createHash('sha256');
  for (const { contents } of files) hash.update(contents);
  const folder = `lazy/${hash.digest('hex').slice(0, 12)}`;
  return {
    folder,
    files: files.map(({ path, text }) => ({
      path: `dist/public/${folder}/${basename(path)}`,
      contents: text,
    })),
  };
}

/** SWC takes another kilobyte off what esbuild has minified. */
async function embedFile(lazyFolder) {
  const [{ path, text }] = await bundle({ ...EMBED, define: { LAZY_FOLDER: JSON.stringify(lazyFolder) } });
  return { path, contents: (await minify(text, { ecma: 2022 })).code };
}

/** A language's texts by their keys, for a site that rewords them. */
async function messageFile(language, files) {
  const { contents } = files.find(({ path }) => basename(path) === `${language}.js`);
  const { MESSAGES } = await import(`data:text/javascript,${encodeURIComponent(contents)}`);
  return { path: `dist/public/messages/${language}.json`, contents: JSON.stringify(MESSAGES) };
}

const lazy = await lazyFiles();
const embed = await embedFile(lazy.folder);
if (process.argv.includes('--check')) {
  const bytes = gzipSync(embed.contents).length;
  console.log(`embed.js is ${bytes} bytes gzipped; the budget is ${EMBED_BUDGET_BYTES}.`);
  if (bytes > EMBED_BUDGET_BYTES) process.exitCode = 1;
} else {
  const others = await Promise.all([
    ...[FRAME, PAGES].map(bundle),
    ...TRANSLATIONS.map((language) => messageFile(language, lazy.files)),
  ]);
  rmSync('dist/public/lazy', { recursive: true, force: true });
  for (const { path, contents } of [embed, ...lazy.files, ...others.flat()]) writePublicFile(path, contents);
}
