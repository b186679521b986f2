// How well the search plays games of which it knows only the rules.
import { liarsDice } from '../../examples/liars-dice.mjs';
import { othello } from '../../examples/othello.mjs';
import { connectFourGame } from '../../src/domain/games/connect-four/rules.js';
import { ticTacToeGame } from '../../src/domain/games/tic-tac-toe/rules.js';
import { cpuBudget, seededRandom } from '../support/engines.js';
import { pig } from '../support/guide-pig.js';
import { perfectPlayer, pointsOf, randomPlayer, searchPlayer } from '../support/search-play.js';
import { peerPlayer } from './own-games-peer.js';
import { figure, median, printTable, verdict } from './support/report.js';

/** What a server gives. `medium` stops long before. */
const SERVER_MOVE_MS = 1000;

const bareOthello = { ...othello, title: 'Othello without `evaluate`', evaluate: undefined };

const percent = (share) => `${figure(100 * share, 1)}%`;

const hard = (game, ms) => ({
  name: 'hard',
  play: searchPlayer(game, 'hard', () => cpuBudget(ms)),
});
const medium = (game) => ({
  name: 'medium',
  play: searchPlayer(game, 'medium', () => cpuBudget(SERVER_MOVE_MS)),
});
const random = (game) => ({ name: 'random', play: randomPlayer(game) });
const perfect = (game) => ({ name: 'perfect play', play: perfectPlayer(game) });

function peer(game, ms) {
  const iterations = [];
  const play = peerPlayer(
    game,
    () => cpuBudget(ms),
    (count) => iterations.push(count),
  );
  return { name: '`MCTSBot`', play, iterations };
}

const unhurriedPeer = (game, ms) => ({ ...peer(game, 10 * ms), name: '`MCTSBot` at 10 times' });

const holdAt20 = () => ({
  name: 'hold at 20',
  play: ({ state: { pot, scores, target }, seat }) => ({
    type: pot >= 20 || scores[seat] + pot >= target ? 'hold' : 'roll',
  }),
});

const takes = (least) => ({ text: percent(least), isMet: ({ share }) => share >= least });
const NO_LOSS = { text: 'no loss', isMet: ({ lost }) => lost === 0 };

const MATCHES = {
  peer: [
    { game: connectFourGame, sides: [hard, peer], ms: 50, games: 100, target: takes(0.75) },
    { game: bareOthello, sides: [hard, peer], ms: 30, games: 100, target: takes(0.75) },
  ],
  'tic-tac-toe': [
    { game: ticTacToeGame, sides: [hard, random], ms: 30, games: 200, target: NO_LOSS },
    { game: ticTacToeGame, sides: [hard, perfect], ms: 30, games: 200, target: NO_LOSS },
  ],
  chance: [
    { game: liarsDice, sides: [hard, random], ms: 10, games: 200, target: takes(0.85) },
    { game: pig, sides: [hard, holdAt20], ms: 20, games: 400, target: takes(0.45) },
  ],
  levels: [connectFourGame, othello, liarsDice].flatMap((game) => [
    { game, sides: [medium, random], games: 50 },
    { game, sides: [hard, medium], ms: 60, games: 50 },
  ]),
  limits: [
    { game: pig, sides: [hard, holdAt20], ms: 5, games: 1000 },
    { game: connectFourGame, sides: [hard, unhurriedPeer], ms: 50, games: 20 },
    // These show that the peer is set up to play well.
    { game: connectFourGame, sides: [peer, random], ms: 50, games: 20 },
    { game: bareOthello, sides: [peer, random], ms: 30, games: 20 },
  ],
};

/** Moves without a choice are not counted, since our search answers those at once. */
function timed(game, side) {
  const times = [];
  async function play(turn) {
    const moves = game.legalMoves(turn.state, turn.seat);
    if (moves.length === 1) return moves[0];
    const clock = cpuBudget(1);
    const move = await side.play(turn);
    times.push(clock.usedShare());
    return move;
  }
  return { ...side, play, times };
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Wilson's 95% interval. Draws only narrow the true one. */
function interval(share, count) {
  const weight = 1.96 ** 2 / count;
  const reach = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4);
  const ends = [-reach, reach].map((end) => (share + weight / 2 + end) / (1 + weight));
  return ends.map((end) => figure(Math.abs(100 * end))).join(' to ');
}

/** The sides change seats after every game. */
async function play({ game, sides, ms, target }, games) {
  const [ours, theirs] = sides.map((side) => timed(game, side(game, ms)));
  const name = `${game.title}: ${ours.name} against ${theirs.name}`;
  const points = [];
  for (let index = 0; index < games; index += 1) {
    const seat = index % 2;
    const players = seat === 0 ? [ours.play, theirs.play] : [theirs.play, ours.play];
    points.push((await pointsOf(game, players, seededRandom(`${name} ${index}`)))[seat]);
  }
  const [won, drawn, lost] = [1, 0.5, 0].map((value) => points.filter((p) => p === value).length);
  const share = mean(points);
  const iterations = theirs.iterations
    ? `. It made ${figure(median(theirs.iterations))} iterations in its median move.`
    : '';
  console.log(`${name}: ${percent(share)}${iterations}`);
  return [
    name,
    [won, drawn, lost].join('–'),
    `${percent(share)} (${interval(share, games)})`,
    ...[ours, theirs].map(({ times }) => figure(mean(times), 1)),
    target ? `${target.text}: ${verdict(target.isMet({ share, lost }))}` : '',
  ];
}

/** `only` may name `peer`, `tic-tac-toe`, `chance`, `levels` or `limits`. */
export async function ownGames({ only = ['peer', 'tic-tac-toe', 'chance', 'levels'], games }) {
  const rows = [];
  for (const match of only.flatMap((name) => MATCHES[name] ?? []))
    rows.push(await play(match, games ?? match.games));
  printTable(['Match', 'Won–drawn–lost', 'Points', 'Ms a move', 'The other’s', 'Target'], rows);
}
