// Compiles the server and the benchmarks into dist/ with SWC, as Jest does. It checks no types.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { transformFile } from '@swc/core';
import { sourceFiles } from './files.js';

const FOLDERS = ['src', 'migrations', 'bench'];

/** @type {(source: string) => Promise<[path: string, text: string][]>} */
async function compile(source) {
  if (source.endsWith('.json')) return [[join('dist', source), readFileSync(source, 'utf8')]];
  if (!source.endsWith('.ts') || source.endsWith('.d.ts')) return [];
  const target = join('dist', source.replace(/\.ts$/, '.js'));
  const { code, map } = await transformFile(source, {
    sourceMaps: true,
    inlineSourcesContent: false,
    sourceFileName: relative(dirname(target), source),
  });
  return [
    [target, `${code}//# sourceMappingURL=${basename(target)}.map\n`],
    [`${target}.map`, map],
  ];
}

const outputs = new Map((await Promise.all(FOLDERS.flatMap(sourceFiles).map(compile))).flat());

for (const path of FOLDERS.flatMap((folder) => sourceFiles(join('dist', folder)))) {
  if (!outputs.has(path)) rmSync(path);
}
for (const [path, text] of outputs) {
  // A running test or server may be loading the files that did not change.
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
