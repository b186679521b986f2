// The dice game on boardgame.io. One move rolls for both players.
const { FlatFile, Origins, Server } = require('boardgame.io/server');

const dice = {
  name: 'dice',
  disableUndo: true,
  setup: (_context, { target }) => ({ target, scores: [0, 0], lastRound: null }),
  moves: {
    roll({ G, random }) {
      G.lastRound = [random.D6(2), random.D6(2)];
      G.lastRound.forEach(([first, second], seat) => (G.scores[seat] += first + second));
    },
  },
  endIf({ G }) {
    const reached = ['0', '1'].filter((seat) => G.scores[seat] >= G.target);
    if (reached.length === 0) return undefined;
    return reached.length === 1 ? { winner: reached[0] } : { draw: true };
  },
};

/** node-persist lets a write wait for the next one, or for up to a second, and FlatFile has no option for that. */
function unqueuedFlatFile() {
  const store = new FlatFile({ dir: 'games' });
  store.connect = () => store.games.init({ dir: store.dir, writeQueue: false });
  return store;
}

const STORES = {
  memory: () => undefined,
  'flat-file': () => new FlatFile({ dir: 'games' }),
  'flat-file-unqueued': unqueuedFlatFile,
  // Its log of every query is off, which is to its advantage.
  postgres: () =>
    new (require('bgio-postgres').PostgresStore)(process.env.DATABASE_URL, { logging: false }),
};

const db = STORES[process.argv[2]]();

// The "port" is handed to listen() as it is, which is the only way to stay on loopback.
void Server({ games: [dice], db, origins: [Origins.LOCALHOST] })
  .run({ port: { port: 0, host: '127.0.0.1' } })
  .then(({ appServer }) => {
    // Its connections wait while the other servers have their turns.
    appServer.keepAliveTimeout = 60_000;
    console.log(`listening on 127.0.0.1:${appServer.address().port}`);
  });
