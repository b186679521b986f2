// From a seat's view to the decision before it, and from a plan back to a legal move.
import type { Observation } from '../../../core/engine.js';
import { seatsWhere, type Seat } from '../../../core/rules.js';
import { maxRaises } from '../betting.js';
import { codeOf } from '../hands.js';
import type { Move, Options, View } from '../schemas.js';
import type { Action, Plan, Spot } from './spot.js';
import { FACE_UP, sum } from '../state.js';

type PokerObservation = Observation<Options, View, Move>;

/** By seat. Antes and blinds say nothing about a hand. */
function choicesOf({ actions, stacks }: View): Action[][] {
  const choices = stacks.map((): Action[] => []);
  let pot = 0;
  let round = { boardSize: 0, highestBet: 0, size: 0, raisesBefore: 0 };
  for (const { seat, street, action, amount, to } of actions) {
    const boardSize = FACE_UP[street];
    if (boardSize !== round.boardSize)
      round = { boardSize, highestBet: 0, size: 0, raisesBefore: 0 };
    const { raisesBefore } = round;
    pot += amount;
    if (action === 'bet' || action === 'raise') {
      const increase = to - round.highestBet;
      round.size = increase / (pot - increase);
      round.raisesBefore += 1;
      choices[seat]?.push({ kind: 'raise', boardSize, size: round.size, raisesBefore });
    } else if (action === 'check' || action === 'call') {
      choices[seat]?.push({ kind: action, boardSize, size: round.size, raisesBefore });
    }
    round.highestBet = Math.max(round.highestBet, to);
  }
  return choices;
}

export function spotOf({ seat, view, legal }: PokerObservation): Spot {
  const { bets, stacks, statuses, button } = view;
  const opponents = seatsWhere(
    statuses,
    (status, other) => other !== seat && (status === 'playing' || status === 'all-in'),
  );
  const toCall = view.toCall ?? 0;
  const matched = (bets[seat] ?? 0) + toCall;
  const owed = (other: Seat): number =>
    Math.min(stacks[other] ?? 0, Math.max(0, matched - (bets[other] ?? 0)));
  const turnOf = (other: Seat): number => (other - button - 1 + stacks.length) % stacks.length;
  const choices = choicesOf(view);
  const raises = choices
    .flat()
    .filter(({ kind, boardSize }) => kind === 'raise' && boardSize === view.board.length).length;
  // Past the cap, a plan to raise by part of the pot would be stretched to the whole stack.
  const raise =
    raises < maxRaises(stacks.length) ? legal.find((move) => move.type === 'raise') : undefined;

  return {
    hole: (view.holeCards[seat] ?? []).map(codeOf),
    board: view.board.map(codeOf),
    pot: view.pot - sum(bets.map((bet) => Math.max(0, bet - matched))),
    toCall,
    owedByOthers: sum(opponents.map(owed)),
    highestBet: view.currentBet,
    raises,
    raiseLimits: raise === undefined ? null : { min: raise.to, max: raise.max ?? raise.to },
    opponents: opponents.map((other) => choices[other] ?? []),
    seatsBehind: opponents.filter(
      (other) => statuses[other] === 'playing' && turnOf(other) > turnOf(seat),
    ).length,
  };
}

export function moveFor(plan: Plan, { raiseLimits, highestBet, pot, toCall }: Spot): Move {
  if (plan.kind === 'raise' && raiseLimits !== null) {
    const wanted = highestBet + Math.round(plan.potShare * (pot + toCall));
    return { type: 'raise', to: Math.min(raiseLimits.max, Math.max(raiseLimits.min, wanted)) };
  }
  if (toCall === 0) return { type: 'check' };
  return { type: plan.kind === 'fold' ? 'fold' : 'call' };
}
