// What the server's pages and the castellan-client package have in common.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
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

/** @type {(folder: string) => string[]} */
const licencesOf = (folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${folder}\n\n${readFileSync(`${folder}/${name}`, 'utf8')}`);

/** @type {(name: string, entryPoints: string[]) => Promise<void>} A page with libraries of its own, and their licences. */
export async function buildApplication(name, entryPoints) {
  const output = { entryNames: name, outdir: 'dist/public', write: false, metafile: true };
  const { outputFiles, metafile } = await build({ ...FOR_BROWSERS, ...output, entryPoints, minify: true });
  for (const { path, contents } of outputFiles) writePublicFile(path, contents);
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  writeFileSync(`dist/public/${name}-licences.txt`, [...new Set(packages)].flatMap(licencesOf).join('\n\n'));
}
