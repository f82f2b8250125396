// Each of these may import those before it in its list, and never one after it.
const LAYERS = ['core', 'platform', 'modules', 'server', 'cli'];
const MODULES = [
  'sites',
  'players',
  'access',
  'keys',
  'audit',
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

const FAMILY = '^src/core/families/([^/]+)/';
/** What the families with a stock share. It is no family itself. */
const CLASSIC = '^src/core/families/classic/';
const REGISTRIES = '^src/core/families/(variants|solvers)\\.ts$';
const FAMILY_LOADER = '^client/common/lazy-files\\.ts$';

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
    rule(
      'families-stand-apart',
      { path: FAMILY },
      { path: FAMILY, pathNot: ['^src/core/families/$1/', CLASSIC] },
    ),
    rule('families-are-sealed', { pathNot: [FAMILY, REGISTRIES, FAMILY_LOADER] }, { path: FAMILY }),
    rule(
      'rules-have-one-door',
      { path: ['^src/core/families/variants\\.ts$', FAMILY_LOADER] },
      { path: FAMILY, pathNot: `${FAMILY}index\\.ts$` },
    ),
    rule(
      'solvers-have-one-door',
      { path: '^src/core/families/solvers\\.ts$' },
      { path: FAMILY, pathNot: `${FAMILY}solver/index\\.ts$` },
    ),
    rule('client-reaches-no-solver', { path: '^client/' }, { path: `${FAMILY}solver/`, reachable: true }),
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
