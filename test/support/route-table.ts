// What each route answers each kind of caller. test/http/callers.test.ts sends them all.
import { randomUUID } from 'node:crypto';
import { PASSWORD } from './api.js';

// The owner holds seat 0. A spectator is signed in, and has no seat. The last has an ended session.
const CALLERS = ['nobody', 'spectator', 'otherSeat', 'otherGame', 'owner', 'signedOut'];

// Statuses are those of the default settings. An admin gets the spectator's, unless `admin` gives another.
const OPEN_TO_ALL = [200, 200, 200, 200, 200, 200];
const READ = [200, 200, 200, 200, 200, 401];
const READ_OF_SEAT = [200, 200, 403, 200, 200, 401];
const WRITE_FOR_SEAT = [401, 403, 403, 403, 200, 401];
const ACCOUNT_ONLY = [401, 200, 403, 403, 403, 401];
const NOT_THE_ACCOUNTS = [401, 404, 403, 403, 403, 401];

const succeedingWith = (status, statuses) =>
  statuses.map((given) => (given === 200 ? status : given));

const forAdmins = (admin) => ({ statuses: [401, 403, 403, 403, 403, 401], admin });

let serial = 0;
export const newName = () => `Player ${(serial += 1)}`;

export const ROUTES = {
  createGame: { statuses: succeedingWith(201, READ), body: () => ({ players: ['Ann', 'Bea'] }) },
  rollDice: { statuses: WRITE_FOR_SEAT, body: () => ({ seat: 0 }) },
  makeMove: { statuses: WRITE_FOR_SEAT, body: () => ({ seat: 0, move: { type: 'roll' } }) },
  quitGame: { statuses: WRITE_FOR_SEAT, body: () => ({ seat: 0 }) },
  say: { statuses: succeedingWith(201, WRITE_FOR_SEAT), body: () => ({ seat: 0, text: 'Hi' }) },
  joinGame: {
    statuses: [200, 200, 200, 403, 200, 401],
    stage: 'waiting',
    body: () => ({ name: 'Ann' }),
  },
  rematch: { statuses: [401, 403, 201, 403, 201, 401], stage: 'over' },
  declineGame: { statuses: [401, 409, 409, 403, 200, 401], stage: 'rematch' },
  callOffGame: { statuses: WRITE_FOR_SEAT, body: () => ({ seat: 0 }) },
  // Nobody has moved yet.
  takeback: { statuses: succeedingWith(422, WRITE_FOR_SEAT), body: () => ({ seat: 0 }) },
  findMatch: { statuses: succeedingWith(201, READ), body: () => ({ name: 'Ann' }) },
  getGame: { statuses: READ_OF_SEAT, query: '?seat=0' },
  listEntries: { statuses: READ_OF_SEAT, query: '?seat=0' },
  exportGame: { statuses: READ_OF_SEAT, query: '?seat=0' },
  followGame: { statuses: READ_OF_SEAT, query: '?seat=0', stage: 'over' },
  getHint: { statuses: WRITE_FOR_SEAT, query: '?seat=0', type: 'tic-tac-toe' },
  previewMove: {
    statuses: WRITE_FOR_SEAT,
    type: 'scrabble',
    body: () => ({ seat: 0, move: { type: 'pass' } }),
  },
  getReview: { statuses: OPEN_TO_ALL, stage: 'over', type: 'tic-tac-toe' },
  importGames: { statuses: succeedingWith(201, READ), body: () => '1. e4 e5 1-0' },
  listRounds: { statuses: OPEN_TO_ALL },
  reportPresence: { statuses: [200, 200, 200, 403, 200, 401] },
  getPresence: { statuses: OPEN_TO_ALL },
  listChat: { statuses: OPEN_TO_ALL },
  listGames: { statuses: OPEN_TO_ALL },
  listMyGames: { statuses: ACCOUNT_ONLY },
  exportGames: { statuses: ACCOUNT_ONLY, query: '?mine=true' },
  exportRolls: { statuses: READ },
  listPlayers: { statuses: ACCOUNT_ONLY, query: '?externalId=1' },
  getPlayer: { statuses: OPEN_TO_ALL },
  getPlayerStats: { statuses: OPEN_TO_ALL },
  getAvatar: { statuses: OPEN_TO_ALL },
  // It looks at a token only for `?owner=`.
  getLeaderboard: { statuses: OPEN_TO_ALL, ignoresScope: true },
  signUp: {
    statuses: succeedingWith(201, OPEN_TO_ALL),
    body: () => ({ name: newName(), password: PASSWORD }),
  },
  signIn: {
    statuses: succeedingWith(201, OPEN_TO_ALL),
    body: ({ name }) => ({ name, password: PASSWORD }),
  },
  signOut: { statuses: succeedingWith(204, ACCOUNT_ONLY) },
  getMe: { statuses: ACCOUNT_ONLY },
  listLedger: { statuses: ACCOUNT_ONLY },
  // A new account has too many chips for it.
  topUp: { statuses: succeedingWith(422, ACCOUNT_ONLY) },
  updateMe: { statuses: ACCOUNT_ONLY },
  deleteMe: { statuses: succeedingWith(204, ACCOUNT_ONLY) },
  exportMe: { statuses: ACCOUNT_ONLY },
  // No player has this id.
  report: { statuses: [401, 404, 404, 404, 404, 401], body: () => ({ playerId: randomUUID() }) },
  block: { statuses: succeedingWith(400, ACCOUNT_ONLY), body: () => ({ playerId: randomUUID() }) },
  listBlocks: { statuses: ACCOUNT_ONLY },
  unblock: { statuses: succeedingWith(204, ACCOUNT_ONLY) },
  listReports: forAdmins(200),
  closeReport: forAdmins(404),
  removeChatLine: { ...forAdmins(204), stage: 'rematch' },
  createKey: { statuses: succeedingWith(201, ACCOUNT_ONLY), body: () => ({ name: 'Bot' }) },
  listKeys: { statuses: ACCOUNT_ONLY },
  listEvents: { statuses: ACCOUNT_ONLY },
  // The address guard refuses it, once the caller is known.
  createWebhook: {
    statuses: succeedingWith(400, ACCOUNT_ONLY),
    body: () => ({ url: 'http://127.0.0.1/' }),
  },
  listWebhooks: { statuses: ACCOUNT_ONLY },
  deleteKey: { statuses: NOT_THE_ACCOUNTS },
  eraseUser: { statuses: NOT_THE_ACCOUNTS },
  deleteWebhook: { statuses: NOT_THE_ACCOUNTS },
  listWebhookDeliveries: { statuses: NOT_THE_ACCOUNTS },
  testWebhook: { statuses: NOT_THE_ACCOUNTS },
  createTournament: {
    statuses: succeedingWith(201, READ),
    body: () => ({ name: 'Cup', format: 'swiss' }),
  },
  joinTournament: { statuses: [200, 200, 200, 403, 200, 401], body: () => ({ name: 'Ann' }) },
  withdrawFromTournament: { statuses: WRITE_FOR_SEAT, body: () => ({ entrant: 1 }) },
  startTournament: { statuses: WRITE_FOR_SEAT },
  finishTournament: { statuses: WRITE_FOR_SEAT, stage: 'running' },
  cancelTournament: { statuses: WRITE_FOR_SEAT },
  decidePairing: {
    statuses: WRITE_FOR_SEAT,
    stage: 'running',
    body: () => ({ board: 1, scores: [1, 0] }),
  },
  listTournaments: { statuses: ACCOUNT_ONLY, query: '?mine=true' },
  getTournament: { statuses: READ },
  listEntrants: { statuses: READ },
  listTournamentRounds: { statuses: OPEN_TO_ALL },
  getStandings: { statuses: OPEN_TO_ALL },
  exportTournament: { statuses: OPEN_TO_ALL },
  abandonGame: forAdmins(200),
  removeGame: forAdmins(204),
  removeGamesOfPlayer: forAdmins(200),
  removeTournament: forAdmins(200),
  listAdminPlayers: forAdmins(200),
  getAdminPlayer: forAdmins(200),
  updatePlayer: { ...forAdmins(200), isOfAccount: true, body: () => ({ banned: false }) },
  resetPassword: { ...forAdmins(200), isOfAccount: true },
  listAdminGames: forAdmins(200),
  listAdminLog: forAdmins(200),
  getDiceStats: { statuses: OPEN_TO_ALL },
  listRoutes: { statuses: OPEN_TO_ALL },
  listAvatarStyles: { statuses: OPEN_TO_ALL },
  listGameTypes: { statuses: OPEN_TO_ALL },
  getGameType: { statuses: OPEN_TO_ALL },
  listDictionaries: { statuses: OPEN_TO_ALL },
  lookUpWord: { statuses: OPEN_TO_ALL },
  getTime: { statuses: OPEN_TO_ALL },
  getAccess: { statuses: OPEN_TO_ALL },
  createInvitation: forAdmins(201),
  listInvitations: forAdmins(200),
  deleteInvitation: forAdmins(404),
  getHealth: { statuses: OPEN_TO_ALL },
  getMetrics: { statuses: OPEN_TO_ALL },
};

/** What `GUESTS=off` keeps for accounts. */
const STARTING = [
  'createGame',
  'joinGame',
  'rematch',
  'findMatch',
  'importGames',
  'createTournament',
  'joinTournament',
];

/** What any token reaches under `READS=members`. */
const IMPERSONAL = /^\/v1(\/(reports|time|game-types|dictionaries|avatar-styles).*)?$/;

const TOKENS = ['otherSeat', 'otherGame', 'owner'];

const alike = (callers, status) => Object.fromEntries(callers.map((caller) => [caller, status]));

function amongMembers({ operationId, path }) {
  if (!path.startsWith('/v1') || ['signUp', 'signIn'].includes(operationId)) return {};
  const strangers = alike(['nobody', 'signedOut', 'banned'], 401);
  if (IMPERSONAL.test(path)) return strangers;
  const isOwn = /^\/v1\/(games|tournaments)\/\{id\}/.test(path);
  return { ...strangers, ...alike(isOwn ? ['otherGame'] : TOKENS, 401), keyWithoutScope: 403 };
}

/** By caller, as docs/club.md has it. The key is an admin's, with every scope but the route's. */
export function statusesOf(operation, { signUps = 'open', guests, reads }) {
  const { statuses, admin, ignoresScope } = ROUTES[operation.operationId];
  const listed = Object.fromEntries(CALLERS.map((caller, index) => [caller, statuses[index]]));
  const usual = {
    ...listed,
    admin: admin ?? listed.spectator,
    keyWithoutScope: ignoresScope || operation['x-scope'] === undefined ? listed.nobody : 403,
    banned: listed.signedOut,
  };
  if (operation.operationId === 'signUp' && signUps !== 'open')
    return alike(Object.keys(usual), 403);
  return {
    ...usual,
    ...(guests === 'off' &&
      STARTING.includes(operation.operationId) &&
      alike(['nobody', ...TOKENS], 401)),
    ...(reads === 'members' && amongMembers(operation)),
  };
}
