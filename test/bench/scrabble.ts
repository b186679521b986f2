// The move generator's speed and the bots' strength, through the real rules and dictionary.
import { playsFor } from '../../src/domain/games/scrabble/engine/generator.js';
import { engine } from '../../src/domain/games/scrabble/engine/engine.js';
import { expertMove } from '../../src/domain/games/scrabble/expert/expert.js';
import { scrabble as rules } from '../../src/domain/games/scrabble/rules.js';
import { observationOf } from '../../src/domain/core/view.js';
import { accepted } from '../support/domain.js';
import { cpuBudget, seededRandom } from '../support/engines.js';
import { bundledWords } from '../support/words.js';
import { figure, median, percentile, printTable, verdict } from './support/report.js';
import { mean, meanWithMargin, withInterval } from './support/statistics.js';

const GAMES = 100;
const EXPERT = { games: 300, ms: 1000, winShare: 0.56 };
const TARGET = { medianMs: 20, twoBlanksMs: 500, average: 400, winShare: 0.6 };
const MID_GAME_BAG = { least: 20, most: 65 };
const TWO_BLANK_RACKS = 60;

const moveOf = (observation, level, random) =>
  level === 'expert'
    ? expertMove(observation, seededRandom(observation.view.board.join('')), cpuBudget(EXPERT.ms))
    : engine.choose(observation, level, random);

/** The final scores by seat, and what each mover saw. */
function playGame(levels, words, label) {
  const options = rules.schemas.options.parse({});
  const random = seededRandom(label);
  const observations = [];
  let { state } = rules.setup(options, levels.length, random);
  for (let turn = rules.status(state); 'toAct' in turn; turn = rules.status(state)) {
    const [seat] = turn.toAct;
    const observation = { ...observationOf(rules, options, state, seat), resource: words };
    const move = rules.schemas.move.parse(moveOf(observation, levels[seat], random));
    observations.push(observation);
    ({ state } = accepted(rules.apply(state, seat, move, random, words)));
  }
  return { scores: rules.view(state, null).scores, observations };
}

function speedRow(name, positions, words, judgeTimes) {
  const counts = [];
  const times = positions.map(({ board, rack }) => {
    const ms = cpuBudget(1);
    counts.push(playsFor(board, rack, words).length);
    return ms.usedShare();
  });
  const spread = [median(times), percentile(times, 0.95), Math.max(...times)];
  return [
    name,
    figure(times.length),
    figure(median(counts)),
    ...spread.map((ms) => figure(ms, 1)),
    judgeTimes(times),
  ];
}

function printSpeed(games, words) {
  const positions = games
    .flatMap(({ observations }) => observations)
    .filter(({ view }) => view.bagCount >= MID_GAME_BAG.least && view.bagCount <= MID_GAME_BAG.most)
    .map(({ view, seat }) => ({ board: view.board, rack: view.racks[seat] }));
  const withBlanks = positions
    .filter(({ rack }) => !rack.includes('?'))
    .slice(0, TWO_BLANK_RACKS)
    .map(({ board, rack }) => ({ board, rack: `${rack.slice(1, 6)}??` }));
  printTable(
    ['Rack', 'Positions', 'Plays, median', 'Median ms', '95% ms', 'Most ms', 'Target'],
    [
      speedRow(
        'As drawn',
        positions,
        words,
        (times) => `median 20 ms: ${verdict(median(times) <= TARGET.medianMs)}`,
      ),
      speedRow(
        'Two blanks',
        withBlanks,
        words,
        (times) => `all under 500 ms: ${verdict(Math.max(...times) < TARGET.twoBlanksMs)}`,
      ),
    ],
  );
}

function printSelfPlay(games) {
  const averages = games.map(({ scores }) => mean(scores));
  const average = mean(averages);
  const error = Math.sqrt(mean(averages.map((each) => (each - average) ** 2)) / (games.length - 1));
  printTable(
    ['Match', 'Games', 'Points a player', 'Standard error', 'Target'],
    [
      [
        'hard v hard',
        figure(games.length),
        figure(average, 1),
        figure(error, 1),
        `400: ${verdict(average >= TARGET.average)}`,
      ],
    ],
  );
}

function matchRow(upper, lower, words, games) {
  const results = Array.from({ length: games }, (_, game) => {
    const seat = game % 2;
    const levels = seat === 0 ? [upper, lower] : [lower, upper];
    const { scores } = playGame(levels, words, `scrabble ${upper} ${lower} ${game}`);
    return { own: scores[seat], other: scores[1 - seat] };
  });
  const wins = results.filter(({ own, other }) => own > other).length;
  return [
    `${upper} v ${lower}`,
    figure(games),
    figure(wins),
    `${figure(mean(results.map(({ own }) => own)))} to ${figure(mean(results.map(({ other }) => other)))}`,
    `60%: ${verdict(wins / games >= TARGET.winShare)}`,
  ];
}

/** Each sequence of draws is played twice, with the seats swapped. A drawn game is half a win. */
function printExpert(words, games) {
  const stopwatch = cpuBudget(1);
  const pairs = Array.from({ length: games / 2 }, (_, pair) =>
    [0, 1].map((seat) => {
      const levels = seat === 0 ? ['expert', 'hard'] : ['hard', 'expert'];
      const { scores, observations } = playGame(levels, words, `scrabble expert ${pair}`);
      const turns = observations.filter((seen) => seen.seat === seat).length;
      return { spread: scores[seat] - scores[1 - seat], turns };
    }),
  );
  const over = (figureOf) => meanWithMargin(pairs.map((pair) => mean(pair.map(figureOf))));
  const wins = over(({ spread }) => 50 + 50 * Math.sign(spread));
  const turns = games * over(({ turns }) => turns).mean;
  printTable(
    ['Match', 'Games', 'Wins, %', 'Points ahead', 'Mean ms a turn', 'Target'],
    [
      [
        'expert v hard',
        figure(games),
        withInterval(wins),
        withInterval(over(({ spread }) => spread)),
        figure(stopwatch.usedShare() / turns),
        `56%: ${verdict(wins.mean >= 100 * EXPERT.winShare)}`,
      ],
    ],
  );
}

function printLevels(words, games) {
  const selfPlay = Array.from({ length: games }, (_, game) =>
    playGame(['hard', 'hard'], words, `scrabble ${game}`),
  );
  printSpeed(selfPlay, words);
  printSelfPlay(selfPlay);
  printTable(
    ['Match', 'Games', 'Wins', 'Average score', 'Target'],
    [matchRow('hard', 'medium', words, games), matchRow('medium', 'easy', words, games)],
  );
}

export function scrabble({ games, only = ['levels', 'expert'] }) {
  const words = bundledWords();
  if (only.includes('levels')) printLevels(words, games ?? GAMES);
  if (only.includes('expert')) printExpert(words, games ?? EXPERT.games);
}
