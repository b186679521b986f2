const mayImportOnly = (layer, allowed) => ({
  name: `${layer}-imports`,
  comment: 'Imports point one way: cli → http → services → store, bots → domain.',
  severity: 'error',
  from: { path: `^src/${layer}/` },
  to: {
    path: '^src/',
    pathNot: [`^src/(${[layer, ...allowed].join('|')})/`, '^src/package-files'],
  },
});

/** Which other features each may use, by the name of its folder in every layer. */
const FEATURES = {
  accounts: [
    'archive',
    'identity',
    'lobby',
    'play',
    'standings',
    'tournaments',
    'users',
    'wallets',
  ],
  archive: ['identity', 'lobby', 'standings'],
  blocks: [],
  bots: ['identity'],
  club: ['identity', 'moderation', 'wallets'],
  dice: ['archive'],
  dictionaries: [],
  events: ['identity', 'live'],
  identity: [],
  live: ['identity'],
  lobby: ['blocks', 'bots', 'identity', 'play', 'presence'],
  moderation: [
    'accounts',
    'archive',
    'blocks',
    'identity',
    'live',
    'lobby',
    'play',
    'standings',
    'tournaments',
    'users',
  ],
  play: ['blocks', 'identity', 'live'],
  presence: [],
  privacy: ['identity', 'tournaments'],
  retention: ['moderation'],
  standings: ['identity'],
  tournaments: ['archive', 'bots', 'events', 'identity', 'live', 'lobby', 'standings'],
  users: ['identity', 'lobby', 'play'],
  wallets: [],
  webhooks: ['identity', 'events'],
};

/** The only features that know a game, or a kit of games. */
const GAMES_KNOWN = { dice: 'dice/', dictionaries: 'words/', wallets: 'cards/chips' };

const BASE = ['core', 'cluster'];

const anyOf = (names) => `(${names.join('|')})`;

/** `folders` may reach only `allowed` in these layers, and never the files that wire them together. */
const mayUseOnly = (name, folders, allowed, more = []) => ({
  name: `${name}-uses`,
  comment: `It may use ${allowed.join(', ')}. The list is in .dependency-cruiser.cjs.`,
  severity: 'error',
  from: { path: `^src/(domain|services|store)/${anyOf(folders)}/` },
  to: {
    path: '^src/(domain|services|store)/',
    pathNot: [`^src/(domain|services|store)/${anyOf(allowed)}/`, '^src/store/generated/', ...more],
  },
});

// What a feature needs from outside the features: the SQLite files' names, and an operator's command.
const EXCEPTIONS = {
  club: ['^src/store/maintenance'],
  dictionaries: ['^src/store/sqlite/database-files'],
  identity: ['^src/store/maintenance'],
  moderation: ['^src/store/maintenance'],
  retention: ['^src/store/maintenance'],
};

/** Routes get their services from the wiring, so of other features they can only import words and types. */
const routeRules = Object.entries(FEATURES).map(([feature, others]) => ({
  name: `${feature}-routes-use`,
  severity: 'error',
  from: { path: `^src/http/routes/${feature}/` },
  to: {
    path: '^src/services/[^/]+/',
    pathNot: `^src/services/${anyOf([...BASE, feature, ...others])}/`,
  },
}));

const featureRules = Object.entries(FEATURES).map(([feature, others]) =>
  mayUseOnly(
    feature,
    [feature],
    [...BASE, feature, ...others],
    [
      ...(feature in GAMES_KNOWN ? [`^src/domain/games/${GAMES_KNOWN[feature]}`] : []),
      ...(EXCEPTIONS[feature] ?? []),
    ],
  ),
);

module.exports = {
  forbidden: [
    mayImportOnly('domain', []),
    mayImportOnly('store', ['domain']),
    mayImportOnly('bots', ['domain']),
    mayImportOnly('services', ['store', 'bots', 'domain']),
    mayImportOnly('http', ['services', 'domain']),
    mayImportOnly('cli', ['client', 'http', 'services', 'bots', 'testing', 'domain']),
    mayImportOnly('embed', ['cli', 'http', 'domain']),
    mayImportOnly('testing', ['domain']),
    mayImportOnly('client', []),
    mayImportOnly('web', ['client']),
    mayUseOnly('core', BASE, BASE),
    ...featureRules,
    ...routeRules,
    {
      name: 'every-feature-is-listed',
      comment: 'A new folder needs its line in FEATURES.',
      severity: 'error',
      from: {
        path: '^src/(services|store)/[^/]+/',
        pathNot: `^src/(services|store)/${anyOf([...BASE, ...Object.keys(FEATURES), 'sqlite', 'postgres', 'generated'])}/`,
      },
      to: {},
    },
    {
      name: 'the-core-knows-no-game',
      severity: 'error',
      from: { path: '^src/domain/core/' },
      to: { path: '^src/', pathNot: '^src/domain/core/' },
    },
    {
      name: 'a-game-uses-only-the-core-and-kits',
      severity: 'error',
      from: { path: '^src/domain/games/([^/]+)/' },
      to: { path: '^src/', pathNot: '^src/domain/(core|games/($1|cards|in-a-row|words))/' },
    },
    {
      name: 'pure-domain',
      severity: 'error',
      from: { path: '^src/domain/' },
      to: {
        pathNot: [
          '^src/domain/',
          '^node_modules/(zod|openskill|phe|smol-toml|tiebreak|edmonds-blossom-fixed)/',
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
