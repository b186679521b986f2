// The least that a durable server could do: bare Fastify and raw better-sqlite3, writing Parlour's
// rows into Parlour's schema with group commit. No validation, tokens, fair dice, logs or metrics.
import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import fastify from 'fastify';

// Its arguments are an empty database of Parlour's, and the settings that make it durable.
const [template, ...pragmas] = process.argv.slice(2);
copyFileSync(template, 'ceiling.db');
const database = new Sqlite('ceiling.db');
for (const pragma of pragmas) database.pragma(pragma);

const insert = (table, columns, tail = '') =>
  database.prepare(
    `INSERT INTO ${table} (${columns}) VALUES (${columns.replace(/\w+/g, '?')}) ${tail}`,
  );

const ADD = `ON CONFLICT DO UPDATE SET played = played + 1, won = won + excluded.won,
  drawn = drawn + excluded.drawn, lost = lost + excluded.lost`;

const sql = {
  player: insert('Player', 'id, kind, name, nameKey, createdAt', 'ON CONFLICT DO NOTHING'),
  game: insert(
    'Game',
    'id, type, options, visibility, practice, seed, status, version, state, createdAt, updatedAt',
  ),
  seat: insert('Seat', 'gameId, seat, playerId, kind, name, joinedAt, type'),
  entry: insert('Entry', 'gameId, number, kind, seat, move, events, state, status, outcome, at'),
  roll: insert('Roll', 'gameId, round, seat, die1, die2, score, at'),
  tally: insert('Tally', 'playerId, type, practice, kind, played, won, drawn, lost', ADD),
  headToHead: insert(
    'HeadToHead',
    'playerId, opponentId, type, practice, played, won, drawn, lost',
    ADD,
  ),
  count: insert(
    'GameCount',
    'type, status, count',
    'ON CONFLICT DO UPDATE SET count = count + excluded.count',
  ),
  advance: database.prepare('UPDATE Game SET version = ?, state = ?, updatedAt = ? WHERE id = ?'),
  finish: database.prepare(
    "UPDATE Game SET status = 'finished', result = ?, outcome = ? WHERE id = ?",
  ),
};

let batch = [];
const commit = database.transaction((jobs) => jobs.forEach(({ write }) => write()));

function flush() {
  const jobs = batch;
  batch = [];
  commit(jobs);
  jobs.forEach(({ resolve }) => resolve());
}

const store = (write) =>
  new Promise((resolve) => {
    if (batch.push({ write, resolve }) === 1) setImmediate(flush);
  });

const games = new Map();
const playerIds = new Map();
const die = () => 1 + Math.floor(Math.random() * 6);

function playerId(name) {
  if (!playerIds.has(name)) playerIds.set(name, randomUUID());
  return playerIds.get(name);
}

function writeCreation({ id, players, state }, now) {
  const json = JSON.stringify(state);
  const options = `{"target":${state.target},"dice":"server"}`;
  sql.game.run(id, 'dice', options, 'public', 0, '0'.repeat(64), 'active', 0, json, now, now);
  players.forEach((player, seat) => {
    sql.player.run(player.id, 'guest', player.name, player.name, now);
    sql.seat.run(id, seat, player.id, 'guest', player.name, 0, 'dice');
  });
  sql.count.run('dice', 'active', 1);
  sql.entry.run(id, 0, 'create', null, null, '[]', json, 'active', null, now);
}

function writeRound({ id, state, status, outcome }, before, now) {
  const { round, dice, scores } = state.lastRound;
  const rolled = (seat) => ({ type: 'rolled', seat, round, dice: dice[seat], score: scores[seat] });
  const json = JSON.stringify(state);
  const halfway = JSON.stringify({ ...before, pending: [dice[0], null] });
  const events = JSON.stringify([rolled(1), { type: 'round-ended', ...state.lastRound }]);
  const move = '{"type":"roll"}';
  sql.advance.run(round * 2, json, now, id);
  sql.entry.run(
    id,
    round * 2 - 1,
    'move',
    0,
    move,
    JSON.stringify([rolled(0)]),
    halfway,
    'active',
    null,
    now,
  );
  sql.entry.run(
    id,
    round * 2,
    'move',
    1,
    move,
    events,
    json,
    status,
    outcome && JSON.stringify(outcome),
    now,
  );
  dice.forEach((pair, seat) => sql.roll.run(id, round, seat, ...pair, scores[seat], now));
}

function writeEnd({ id, players, outcome }) {
  sql.finish.run(outcome.result, JSON.stringify(outcome), id);
  sql.count.run('dice', 'active', -1);
  sql.count.run('dice', 'finished', 1);
  players.forEach((player, seat) => {
    const counts = [
      outcome.winners.includes(seat),
      outcome.result === 'draw',
      outcome.places[seat] > 1,
    ].map(Number);
    sql.tally.run(player.id, 'dice', 0, 'guest', 1, ...counts);
    sql.headToHead.run(player.id, players[1 - seat].id, 'dice', 0, 1, ...counts);
  });
}

function outcomeOf({ scores, target }) {
  const reached = [0, 1].filter((seat) => scores[seat] >= target);
  if (reached.length === 0) return null;
  const places = scores.map((score) => (score >= target ? 1 : 2));
  const winners = reached.length === 1 ? reached : [];
  return {
    result: winners.length === 1 ? 'win' : 'draw',
    winners,
    places,
    reason: 'target-reached',
  };
}

const app = fastify();

app.post('/v1/games', async ({ body }, reply) => {
  const now = Date.now();
  const time = now.toString(16).padStart(12, '0');
  const game = {
    id: `${time.slice(0, 8)}-${time.slice(8)}${randomUUID().slice(13)}`,
    players: body.players.map((name) => ({ id: playerId(name), name })),
    status: 'active',
    state: {
      format: 1,
      target: body.options?.target ?? 20,
      isManual: false,
      round: 0,
      scores: [0, 0],
      pending: [null, null],
      lastRound: null,
      resigned: [],
    },
  };
  await store(() => writeCreation(game, now));
  games.set(game.id, game);
  return reply.code(201).send(game);
});

app.post('/v1/games/:id/rolls', async ({ params }) => {
  const game = games.get(params.id);
  const before = game.state;
  const dice = [
    [die(), die()],
    [die(), die()],
  ];
  const scores = before.scores.map((score, seat) => score + dice[seat][0] + dice[seat][1]);
  const round = before.round + 1;
  game.state = { ...before, round, scores, lastRound: { round, dice, scores } };
  game.outcome = outcomeOf(game.state);
  if (game.outcome) game.status = 'finished';
  await store(() => {
    writeRound(game, before, Date.now());
    if (game.outcome) writeEnd(game);
  });
  if (game.outcome) games.delete(game.id);
  return game;
});

console.log(`listening on ${await app.listen({ port: 0, host: '127.0.0.1' })}`);
