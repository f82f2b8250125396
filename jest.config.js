const swc = (syntax) => [
  '@swc/jest',
  {
    jsc: {
      target: 'es2023',
      parser: { syntax, decorators: true },
      transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
    },
    module: { type: 'commonjs' },
  },
];

export default {
  testMatch: ['<rootDir>/{src,client,test}/**/*.spec.ts'],
  // Nest is ESM only. Compiling it to CommonJS lets Jest run with no experimental Node flags.
  transform: { '\\.ts$': swc('typescript'), '\\.m?js$': swc('ecmascript') },
  transformIgnorePatterns: [
    '/node_modules/(?!(.*/)?(@nestjs|path-to-regexp|cookie|content-disposition)/)',
    '<rootDir>/dist/',
  ],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/data/'],
  globalSetup: '<rootDir>/test/support/global-setup.js',
  testTimeout: 120_000,
};
