// The move generator's speed and the bots' strength, through the real rules and dictionary.
import { readFile } from 'node:fs/promises';
import bundledPath from 'word-list';
import { playsFor } from '../../src/domain/games/scrabble/engine/generator.js';
import { engine } from '../../src/domain/games/scrabble/engine/engine.js';
import { scrabble as rules } from '../../src/domain/games/scrabble/rules.js';
import { observationOf } from '../../src/domain/core/view.js';
import { graphOf } from '../../src/domain/games/words/graph.js';
import { isPlayable } from '../../src/domain/games/words/read-words.js';
import { RESTORED_WORDS } from '../../src/domain/games/words/restored.js';
import { accepted } from '../support/domain.js';
import { cpuBudget, seededRandom } from '../support/engines.js';
import { figure, median, percentile, printTable, verdict } from './support/report.js';

const GAMES = 100;
const TARGET = { medianMs: 20, twoBlanksMs: 500, average: 400, winShare: 0.6 };
const MID_GAME_BAG = { least: 20, most: 65 };
const TWO_BLANK_RACKS = 60;

async function bundledWords() {
  const listed = (await readFile(bundledPath, 'utf8')).toUpperCase().split('\n');
  return graphOf([...listed.filter(isPlayable), ...RESTORED_WORDS]);
}

/** The final scores by seat, and what each mover saw. */
function playGame(levels, words, label) {
  const options = rules.schemas.options.parse({});
  const random = seededRandom(label);
  const observations = [];
  let { state } = rules.setup(options, levels.length, random);
  for (let turn = rules.status(state); 'toAct' in turn; turn = rules.status(state)) {
    const [seat] = turn.toAct;
    const observation = { ...observationOf(rules, options, state, seat), resource: words };
    const move = rules.schemas.move.parse(engine.choose(observation, levels[seat], random));
    observations.push(observation);
    ({ state } = accepted(rules.apply(state, seat, move, random, words)));
  }
  return { scores: rules.view(state, null).scores, observations };
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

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

export async function scrabble({ games = GAMES } = {}) {
  const words = await bundledWords();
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
