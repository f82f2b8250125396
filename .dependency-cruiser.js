// Each of these may import those before it in its list, and never one after it.
const LAYERS = ['core', 'platform', 'modules', 'server', 'cli'];
const MODULES = [
  'sites',
  'players',
  'access',
  'jobs',
  'variants',
  'deals',
  'surveys',
  'games',
  'hints',
  'reviews',
  'contests',
  'daily',
  'challenges',
  'webhooks',
  'accounts',
  'stats',
  'web',
];

/** @type {(name: string, from: object, to: object) => object} */
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

/** @type {(parent: string, folders: string[]) => object[]} */
const inOrder = (parent, folders) => [
  rule(
    'every-folder-has-a-place',
    { path: `^${parent}/`, pathNot: `^${parent}/(${folders.join('|')})/` },
    {},
  ),
  ...folders.map((folder, index) =>
    rule(
      `${folder}-imports-downward`,
      { path: `^${parent}/${folder}/` },
      { path: `^${parent}/`, pathNot: `^${parent}/(${folders.slice(0, index + 1).join('|')})/` },
    ),
  ),
];

export default {
  forbidden: [
    ...inOrder('src', LAYERS),
    ...inOrder('src/modules', MODULES),
    rule('src-stands-alone', { path: '^src/' }, { path: '^(client|bench|test)/' }),
    rule('core-is-pure', { path: '^src/core/' }, { pathNot: '^src/core/' }),
    rule('client-shares-only-the-core', { path: '^client/' }, { path: '^src/', pathNot: '^src/core/' }),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('no-unresolved-imports', {}, { couldNotResolve: true }),
  ],
  options: {
    exclude: ['\\.spec\\.ts$', 'react\\.d\\.ts$'],
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
