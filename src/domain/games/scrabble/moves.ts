// What each move does, and the endings that it may bring.
import type { GameTurn } from '../../core/define-game.js';
import type { Random } from '../../core/random.js';
import { checked, type Seat, type Step } from '../../core/rules.js';
import { draw } from './bag.js';
import type { Event, TurnEvent } from './events.js';
import { place, type Placement } from './placement.js';
import type { Exchange, Move, Play } from './schemas.js';
import { rackOf, seatAfter, seatsIn, type State } from './state.js';
import { RACK_SIZE, SCORELESS_TURNS_TO_END, sorted, valueOf, without } from './tiles.js';

/** Each seat loses its rack's value, and one that went out gains the sum. */
function countRacks(state: State, last: TurnEvent, wentOut: Seat | null): Step<State, Event> {
  const { racks } = state;
  const adjustments = racks.map(
    (rack, seat) => (seat === wentOut ? valueOf(racks.join('')) : 0) - valueOf(rack),
  );
  const scores = state.scores.map((score, seat) => score + (adjustments[seat] ?? 0));
  return {
    state: { ...state, scores, ended: wentOut === null ? 'scoreless-turns' : 'went-out' },
    events: [last, { type: 'racks-counted', wentOut, racks, adjustments, scores }],
  };
}

function endTurn(moved: State, event: TurnEvent): Step<State, Event> {
  const { seat } = event;
  const hasScored = event.type === 'played' && event.score > 0;
  const scorelessTurns = hasScored ? 0 : moved.scorelessTurns + 1;
  const state = { ...moved, scorelessTurns, turn: seatAfter(moved, seat) };
  if (rackOf(state, seat) === '') return countRacks(state, event, seat);
  if (scorelessTurns >= SCORELESS_TURNS_TO_END) return countRacks(state, event, null);
  return { state, events: [event] };
}

function play(
  state: State,
  seat: Seat,
  { row, column, direction }: Play,
  { board, word, tiles, blanks, words, bonus, score, squares }: Placement,
  random: Random,
): Step<State, Event> {
  const rack = rackOf(state, seat);
  const kept = without(rack, tiles);
  const { drawn, bag } = draw(state.bag, RACK_SIZE - kept.length, random);
  const racks = state.racks.with(seat, sorted(kept + drawn));
  const scores = state.scores.with(seat, (state.scores[seat] ?? 0) + score);
  const lastPlay = { seat, words, bonus, score, squares };
  const step = endTurn(
    { ...state, board, racks, bag, scores, lastPlay },
    { type: 'played', ...lastPlay, row, column, direction, word, scores, rack, drawn },
  );
  const move: Play = { type: 'play', row, column, direction, word: word.toUpperCase(), blanks };
  return { ...step, move };
}

/** The new tiles are drawn before the old ones go back. */
function exchange(
  state: State,
  seat: Seat,
  { tiles }: Exchange,
  random: Random,
): Step<State, Event> {
  const rack = rackOf(state, seat);
  const { drawn, bag } = draw(state.bag, tiles.length, random);
  const racks = state.racks.with(seat, sorted(without(rack, tiles) + drawn));
  return endTurn(
    { ...state, racks, bag: sorted(bag + tiles) },
    { type: 'exchanged', seat, count: tiles.length, tiles, scores: state.scores, rack, drawn },
  );
}

const pass = (state: State, seat: Seat): Step<State, Event> =>
  endTurn(state, { type: 'passed', seat, scores: state.scores, rack: rackOf(state, seat) });

export function apply(state: State, move: Move, { seat, random }: GameTurn): Step<State, Event> {
  if (move.type === 'pass') return pass(state, seat);
  if (move.type === 'exchange') return exchange(state, seat, move, random);
  return play(state, seat, move, checked(place(state.board, rackOf(state, seat), move)), random);
}

export function leave(state: State, seat: Seat): Step<State, Event> {
  const left: State = {
    ...state,
    racks: state.racks.with(seat, ''),
    bag: sorted(state.bag + rackOf(state, seat)),
    resigned: [...state.resigned, seat],
    turn: state.turn === seat ? seatAfter(state, seat) : state.turn,
  };
  return {
    state: seatsIn(left).length > 1 ? left : { ...left, ended: 'resigned' },
    events: [{ type: 'resigned', seat }],
  };
}
