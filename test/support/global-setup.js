import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

/** Creating an embedded database takes seconds and copying one does not, so suites copy a migrated template. */
export default function prepareTemplate() {
  const inputs = ['package-lock.json', ...readdirSync('migrations').map((name) => `migrations/${name}`)];
  const hash = createHash('sha256');
  for (const path of inputs) hash.update(readFileSync(path));
  const template = resolve(`node_modules/.cache/castellan/template-${hash.digest('hex').slice(0, 12)}`);
  process.env.TEST_TEMPLATE_DIR = template;
  if (process.env.TEST_DATABASE_URL || existsSync(template)) return;

  const draft = `${template}-${process.pid}`;
  mkdirSync(draft, { recursive: true });
  execFileSync(process.execPath, ['dist/src/cli/main.js', 'migrate'], { env: { DATA_DIR: draft } });
  if (existsSync(template)) rmSync(draft, { recursive: true });
  else renameSync(draft, template);
}
