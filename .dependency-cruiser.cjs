const mayImportOnly = (layer, allowed) => ({
  name: `${layer}-imports`,
  comment: 'Imports point one way: cli → http → services → store, bots → domain.',
  severity: 'error',
  from: { path: `^src/${layer}/` },
  to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
});

module.exports = {
  forbidden: [
    mayImportOnly('domain', []),
    mayImportOnly('store', ['domain']),
    mayImportOnly('bots', ['domain']),
    mayImportOnly('services', ['store', 'bots', 'domain']),
    mayImportOnly('http', ['services', 'domain']),
    mayImportOnly('cli', ['client', 'http', 'services', 'bots', 'domain']),
    mayImportOnly('embed', ['cli', 'http', 'domain']),
    mayImportOnly('testing', ['domain']),
    mayImportOnly('client', []),
    mayImportOnly('web', ['client']),
    {
      name: 'pure-domain',
      severity: 'error',
      from: { path: '^src/domain/' },
      to: {
        pathNot: [
          '^src/domain/',
          '^node_modules/(zod|openskill|phe|smol-toml)/',
          '^(node:)?crypto$',
        ],
      },
    },
    {
      name: 'only-the-store-knows-the-database',
      severity: 'error',
      from: { pathNot: '^src/store/' },
      to: {
        path: ['prisma', 'better-sqlite3', '^node_modules/(@types/)?pg/', '^src/store/generated/'],
      },
    },
    {
      name: 'no-cycles',
      comment: 'Rules load their engine on demand, and it may use them.',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['dynamic-import'] } },
    },
  ],
  options: {
    doNotFollow: { path: ['node_modules', '^src/store/generated/'] },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
