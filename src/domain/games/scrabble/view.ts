// A rack, and what enters or leaves it unplayed, is for its own seat alone.
import type { Seat, Tagged, Viewer } from '../../core/rules.js';
import { PREMIUMS } from './board.js';
import type { Event } from './events.js';
import type { Move, Options, View } from './schemas.js';
import type { State } from './state.js';
import { TILE_VALUES } from './tiles.js';

const ownOnly = (racks: readonly (string | null)[], viewer: Viewer): (string | null)[] =>
  racks.map((rack, seat) => (seat === viewer ? rack : null));

export const view = (state: State, viewer: Viewer): View => ({
  board: state.board,
  racks: ownOnly(state.racks, viewer),
  rackSizes: state.racks.map((rack) => rack.length),
  scores: state.scores,
  bagCount: state.bag.length,
  lastPlay: state.lastPlay,
  scorelessTurns: state.scorelessTurns,
  resigned: state.resigned,
  premiums: PREMIUMS,
  letterValues: TILE_VALUES,
});

export function viewOptions(options: Options, viewer: Viewer): Options {
  const { dictionary, preset } = options;
  if (preset?.racks === undefined) return options;
  return { dictionary, preset: { ...preset, racks: ownOnly(preset.racks, viewer) } };
}

export function viewMove(move: Move, mover: Seat, viewer: Viewer): Tagged {
  if (move.type !== 'exchange' || mover === viewer) return move;
  const counted = { type: move.type, count: move.tiles.length };
  return counted;
}

export function viewEvent(event: Event, viewer: Viewer): Event {
  if (event.type === 'dealt') return { type: event.type, racks: ownOnly(event.racks, viewer) };
  if (event.type === 'resigned' || event.type === 'racks-counted' || event.seat === viewer)
    return event;
  const turn = { seat: event.seat, scores: event.scores, rack: null };
  if (event.type === 'passed') return { type: event.type, ...turn };
  if (event.type === 'exchanged')
    return { type: event.type, ...turn, count: event.count, tiles: null, drawn: null };
  const { type, row, column, direction, word, words, bonus, score, squares } = event;
  return { type, ...turn, row, column, direction, word, words, bonus, score, squares, drawn: null };
}
