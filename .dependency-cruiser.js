// Each folder of src/ may import those before it in this list, and never one after it.
const LAYERS = [
  'engine',
  'art',
  'solver',
  'messages',
  'platform',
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
  'server',
  'cli',
];

/** @type {(name: string, from: object, to: object) => object} */
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...LAYERS.map((layer, index) =>
      rule(
        `${layer}-imports-downward`,
        { path: `^src/${layer}/` },
        { path: '^(src|client|bench|test)/', pathNot: `^src/(${LAYERS.slice(0, index + 1).join('|')})/` },
      ),
    ),
    rule('every-folder-has-a-layer', { path: '^src/', pathNot: `^src/(${LAYERS.join('|')})/` }, {}),
    rule('engine-and-art-stand-alone', { path: '^src/(engine|art)/' }, { pathNot: '^src/$1/' }),
    rule('solver-needs-only-the-engine', { path: '^src/solver/' }, { pathNot: '^src/(solver|engine)/' }),
    rule(
      'messages-need-no-library',
      { path: '^src/core/messages/' },
      { pathNot: '^src/(messages|solver|engine)/' },
    ),
    rule(
      'client-speaks-only-the-api',
      { path: '^client/' },
      { path: '^src/', pathNot: '^src/(art|engine|messages)/' },
    ),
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
