// How each of the 169 kinds of holding fares against each other, all in before the flop.
import { shuffled } from '../../src/domain/core/random.js';
import { DECK } from '../../src/domain/games/cards/card.js';
import {
  eachTie,
  holdingIn,
  HOLDINGS,
  KIND_COUNT,
  KINDS,
  rankedOn,
} from '../../src/domain/games/poker/heads-up/holdings.js';
import { checkpoint, randomFor, writeTable } from './checkpoint.js';

const ROUNDS = 10;
const BOARDS_A_ROUND = 15_000;

const { progress, save } = checkpoint('holdem-equities', () => ({
  round: 0,
  /** By two kinds: the showdowns that the first has won, with a tie as a half. */
  wins: new Float64Array(KIND_COUNT ** 2),
}));
const { wins } = progress;

/** By kind: the holdings that are beaten so far. A row for each card has those with it, and the last has all. */
const beaten = new Float64Array((DECK.length + 1) * KIND_COUNT);
const ALL = DECK.length * KIND_COUNT;

function addHalves(holdings: Int32Array): void {
  for (const ranked of holdings) {
    const holding = holdingIn(ranked);
    for (const row of [...(HOLDINGS[holding] ?? []), DECK.length]) {
      const at = row * KIND_COUNT + (KINDS[holding] as number);
      beaten[at] = (beaten[at] as number) + 0.5;
    }
  }
}

function addWins(holding: number): void {
  const [high, low] = HOLDINGS[holding] as readonly [number, number];
  const row = (KINDS[holding] as number) * KIND_COUNT;
  for (let kind = 0; kind < KIND_COUNT; kind += 1) {
    const sharesCard =
      (beaten[high * KIND_COUNT + kind] as number) + (beaten[low * KIND_COUNT + kind] as number);
    wins[row + kind] = (wins[row + kind] as number) + (beaten[ALL + kind] as number) - sharesCard;
  }
}

while (progress.round < ROUNDS) {
  const random = randomFor(progress.round);
  for (let board = 0; board < BOARDS_A_ROUND; board += 1) {
    const ranked = rankedOn(shuffled([...DECK.keys()], random).slice(0, 5));
    beaten.fill(0);
    eachTie(ranked, (start, end) => {
      const tied = ranked.subarray(start, end);
      addHalves(tied);
      for (const each of tied) addWins(holdingIn(each));
      addHalves(tied);
    });
  }
  progress.round += 1;
  save();
  console.log(`Round ${progress.round} of ${ROUNDS}`);
}

// In thousandths, against each lower kind. A kind against itself has a half, and the rest follows.
writeTable(
  'poker/tables/equities.json',
  Array.from({ length: KIND_COUNT }, (_, kind) =>
    Array.from({ length: kind }, (_, other) => {
      const won = wins[kind * KIND_COUNT + other] as number;
      const lost = wins[other * KIND_COUNT + kind] as number;
      return Math.round((1000 * won) / (won + lost));
    }),
  ),
);
