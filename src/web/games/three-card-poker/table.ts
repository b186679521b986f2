// The seats of a hand in play and of a finished one, in the one form in which the felt shows both.
import { capitalised } from '../../capitalised.js';
import type { GameOf } from '../board.js';

export type ThreeCardGame = GameOf<'three-card-poker'>;
type State = ThreeCardGame['state'];
export type EndedHand = NonNullable<State['lastHand']>;
export type Bets = NonNullable<State['bets'][number]>;

type Place = Readonly<{
  cards: readonly (string | null)[];
  bets: Bets | null;
  note: string | null;
}>;

export const BACKS: readonly null[] = [null, null, null];

const NOTES: Partial<Record<State['statuses'][number], string>> = {
  'sitting-out': 'Sits out',
  folded: 'Folded',
  'out-of-chips': 'Out of chips',
  left: 'Left',
};

export const placesInPlay = (state: State): Place[] =>
  state.statuses.map((status, seat) => {
    const note = NOTES[status] ?? state.handNames[seat];
    return {
      cards: state.holeCards[seat] ?? (status === 'deciding' || status === 'playing' ? BACKS : []),
      bets: state.bets[seat] ?? null,
      note: note ? capitalised(note) : null,
    };
  });

export const finishedPlaces = (ended: EndedHand): Place[] =>
  ended.results.map((result, seat) => ({
    cards: ended.shown[seat] ?? [],
    bets: result?.bets ?? null,
    note: result ? capitalised(result.handName ?? 'folded') : 'Not in this hand',
  }));
