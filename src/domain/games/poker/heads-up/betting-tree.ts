// The ways in which one street's betting can go: a few usual sizes, and whatever was really bet.
import type { ByPlayer } from './matchups.js';

export type Player = 0 | 1;

/** A choice is the bet that it brings its maker to, so a check or a call is the other's bet. */
export const FOLD = -1;

export type Round = Readonly<{
  /** What earlier streets and antes have put in the pot. */
  pot: number;
  blinds: ByPlayer<number>;
  /** The largest bet that both can make. */
  cap: number;
  bigBlind: number;
  streetsLeft: number;
}>;

/** A player gets `stake` times their share of a showdown, plus their `flat`. */
export type Leaf = Readonly<{ stake: number; flat: ByPlayer<number> }>;

export type Decision = Readonly<{
  player: Player;
  choices: readonly number[];
  children: readonly Tree[];
  /** The choice that was really made here, and how often any holding is taken to make it. */
  taken: Readonly<{ index: number; leastShare: number }> | null;
}>;

export type Tree = Leaf | Decision;

/** Parts of the pot, by the street's raises so far. */
const SIZES = { preflop: [[0.75], [1.1], [0.8]], later: [[0.45, 1], [0.8], [0.7]] } as const;
const LATE_SIZE = 0.7;
/** All-in is a choice once it is no more than so many pots, and replaces a raise that leaves little. */
const ALL_IN = { pots: 2.5, leavesLess: 0.4 };
/** For each street to come, as parts of the pot: what the better hand and the button win besides. */
const LATER = { stake: 0.2, position: 0.01 };
/** Nobody plays by the book, so an opponent's choice never rules a holding out. */
const DOUBT = { opponent: 0.06, own: 0.002 };

type Betting = Readonly<{
  player: Player;
  bets: ByPlayer<number>;
  raises: number;
  lastRaise: number;
  isFirstTurn: boolean;
}>;

const otherOf = (player: Player): Player => (player === 0 ? 1 : 0);

function folded({ pot }: Round, { player, bets }: Betting): Leaf {
  const lost = bets[player];
  return { stake: 0, flat: player === 0 ? [-lost, pot + lost] : [pot + lost, -lost] };
}

function called({ pot, cap, streetsLeft }: Round, bet: number): Leaf {
  const whole = pot + 2 * bet;
  const later = Math.min(LATER.stake * streetsLeft * whole, cap - bet);
  const position = (later * LATER.position) / LATER.stake;
  return { stake: whole + later, flat: [position - bet - later / 2, -position - bet - later / 2] };
}

function raisesIn(
  round: Round,
  { player, bets, raises, lastRaise }: Betting,
  isReal: boolean,
): number[] {
  const { cap } = round;
  const price = bets[otherOf(player)];
  if (price >= cap) return [];
  const pot = round.pot + 2 * price;
  const usual = (round.blinds[1] > 0 ? SIZES.preflop : SIZES.later)[raises];
  if (usual === undefined && !isReal) return [cap];
  const sized = (usual ?? [LATE_SIZE])
    .map((part) => price + Math.max(lastRaise, Math.round(part * pot)))
    .map((to) => (cap - to < ALL_IN.leavesLess * (cap - price) ? cap : to));
  return [...new Set(cap - price <= ALL_IN.pots * pot ? [...sized, cap] : sized)];
}

/** How often any holding is taken to make a choice. A huge bet is seldom made on a whim. */
export function leastShareOf(isOwn: boolean, raise: number, pot: number): number {
  return isOwn ? DOUBT.own : DOUBT.opponent * Math.min(1, pot / Math.max(1, raise));
}

/** `line` has the choices made so far, and `own` is the player who is solving. */
export function bettingTree(round: Round, line: readonly number[], own: Player): Decision {
  function decisionAt(betting: Betting, rest: readonly number[] | null): Decision {
    const { player, bets, raises, lastRaise, isFirstTurn } = betting;
    const price = bets[otherOf(player)];
    const real = rest?.[0];
    const usual = [
      ...(price > bets[player] ? [FOLD] : []),
      price,
      ...raisesIn(round, betting, rest !== null),
    ];
    const choices = real === undefined || usual.includes(real) ? usual : [...usual, real];
    const children = choices.map((to): Tree => {
      if (to === FOLD) return folded(round, betting);
      if (to === price && (!isFirstTurn || to >= round.cap)) return called(round, to);
      const next: Betting = {
        player: otherOf(player),
        bets: player === 0 ? [to, price] : [price, to],
        raises: raises + Number(to > price),
        lastRaise: Math.max(lastRaise, to - price),
        isFirstTurn: false,
      };
      return decisionAt(next, to === real ? (rest?.slice(1) ?? null) : null);
    });
    if (real === undefined) return { player, choices, children, taken: null };
    const leastShare = leastShareOf(player === own, real - price, round.pot + 2 * price);
    return { player, choices, children, taken: { index: choices.indexOf(real), leastShare } };
  }

  const { blinds, bigBlind } = round;
  const player = blinds[1] > 0 ? 0 : 1;
  return decisionAt(
    { player, bets: blinds, raises: 0, lastRaise: bigBlind, isFirstTurn: true },
    line,
  );
}

/** The button folds or goes all in, and the big blind folds or calls. `isPushed` starts at that answer. */
export function pushOrFoldTree(round: Round, isPushed: boolean): Decision {
  const { blinds, cap } = round;
  const decision = (player: Player, next: Tree, taken: Decision['taken']): Decision => {
    const betting = { player, bets: blinds, raises: 0, lastRaise: 0, isFirstTurn: false };
    return { player, choices: [FOLD, cap], children: [folded(round, betting), next], taken };
  };
  const answer = decision(1, called(round, cap), null);
  return decision(0, answer, isPushed ? { index: 1, leastShare: 0 } : null);
}
