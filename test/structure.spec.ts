// The rules of docs/architecture.md that the order of imports cannot hold.
import { readdirSync, readFileSync } from 'node:fs';

const SOURCES = (readdirSync('src', { recursive: true }) as string[])
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.spec.ts'))
  .map((path) => ({
    path,
    module: path.replace(/^modules\//, '').split('/')[0],
    text: readFileSync(`src/${path}`, 'utf8'),
  }));

const TABLES = SOURCES.flatMap(({ module, text }) =>
  [...text.matchAll(/@Entity\('(\w+)'.*?class (\w+)/gs)].map(([, table, entity]) => ({
    module,
    table,
    entity,
  })),
);

test.each(TABLES)('only $module writes $table', ({ module, table, entity }) => {
  const inSql = `(INSERT INTO|UPDATE|DELETE FROM)\\s+${table}\\b`;
  const inTypeOrm = `\\.(insert|into|update|upsert|delete|delete\\(\\)\\s*\\.from|save|increment|decrement|cleanUp|getRepository)\\(\\s*${entity}\\b`;
  const writers = SOURCES.filter(({ text }) => new RegExp(`${inSql}|${inTypeOrm}`).test(text));
  expect(writers.filter((writer) => writer.module !== module).map(({ path }) => path)).toEqual([]);
  // A trigger writes this one. For the rest, this shows that the patterns find writes.
  expect(writers.length > 0).toBe(table !== 'deal_counts');
});

test("no module uses another's entity, but to declare a foreign key", () => {
  const uses = SOURCES.filter(({ path }) => path.startsWith('modules/')).flatMap(({ path, module, text }) => {
    const imported = text.match(/^import \{[^}]*\}/gm)?.join() ?? '';
    const code = text.replace(/^import [^;]*;|@ForeignKey\(\(\) => \w+/gm, '');
    return TABLES.filter(({ entity }) => new RegExp(`(?<!type )\\b${entity}\\b`).test(imported))
      .filter(({ entity }) => new RegExp(`\\b${entity}\\b`).test(code))
      .map((table) => ({ path, entity: table.entity, isOwn: table.module === module }));
  });
  expect(uses.filter(({ isOwn }) => !isOwn)).toEqual([]);
  // This shows that the patterns find uses.
  expect(uses).toContainEqual({
    path: 'modules/players/tokens.service.ts',
    entity: 'TokenEntity',
    isOwn: true,
  });
});

test('hand-written SQL names its parameters', () => {
  const positional = SOURCES.filter(({ text }) =>
    /\b(SELECT|INSERT|UPDATE|DELETE)\b[^`;]*\$[1-9]/.test(text),
  );
  expect(positional.map(({ path }) => path).filter((path) => !path.startsWith('platform/'))).toEqual([]);
});

const filesNaming = (words, ...modules) =>
  SOURCES.filter(({ module, text }) => modules.includes(module) && words.test(text))
    .map(({ path }) => path)
    .sort();

test('platform names no feature, but for the public names of settings and errors', () => {
  const features = /\b(daily|hint|game|deal|solver|webhook|challenge|contest|review|survey)s?(\b|_)/i;
  expect(filesNaming(features, 'platform')).toEqual([
    'platform/errors/api-error.ts',
    'platform/errors/problem.ts',
    'platform/settings.ts',
  ]);
});
