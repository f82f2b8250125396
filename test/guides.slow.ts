// Runs each guide as a reader would, in an empty folder beside a running server:
// - a block whose first line is `// name` or `# name` is saved under that name;
// - the `sh` blocks run as one script;
// - the `text` blocks are all that it may print, where `…` stands for any part of a line.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { useServer } from './support/server.js';

const PAGES = ['docs/integration.md', ...readdirSync('docs/guides').map((name) => `docs/guides/${name}`)];
/** There is no way to run these from a shell. */
const SHOWN_ONLY = ['html', 'json'];

// A guide's webhook receiver listens on loopback.
const server = useServer({ env: { WEBHOOK_ALLOW_PRIVATE: 'true' } });

function blocksOf(page) {
  const text = readFileSync(page, 'utf8').replaceAll('http://127.0.0.1:3000', server.url);
  return [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, code]) => {
    const file = language === 'sh' ? undefined : /^(?:\/\/|#) (\S+\.\w+)\n/.exec(code)?.[1];
    return { language, code, file };
  });
}

function patternOf(output) {
  const literals = output.split('…').map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${literals.join('.*')}$`);
}

test.each(PAGES)('%s works as it is written', async (page) => {
  const blocks = blocksOf(page);
  const all = (wanted) => blocks.flatMap(({ language, code }) => (language === wanted ? code : [])).join('');
  const unused = blocks.filter(
    ({ language, file }) => !file && !['sh', 'text', ...SHOWN_ONLY].includes(language),
  );
  expect(unused).toEqual([]);
  expect(all('text')).not.toBe('');

  const cwd = mkdtempSync(join(tmpdir(), 'castellan-guide-'));
  try {
    for (const folder of ['dist', 'node_modules']) symlinkSync(resolve(folder), join(cwd, folder));
    for (const { file, code } of blocks) if (file) writeFileSync(join(cwd, file), code);
    const env = { ...server.env, PATH: [dirname(process.execPath), process.env.PATH].join(delimiter) };
    const { stdout } = await promisify(execFile)('/bin/sh', ['-ec', all('sh')], { cwd, env });
    expect(stdout).toMatch(patternOf(all('text')));
  } finally {
    rmSync(cwd, { recursive: true });
  }
});
