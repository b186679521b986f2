import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue';
import type { Preview } from '../../../client/index.js';
import type { Controls, GameOf, Move } from '../board.js';
import { playOf, type Tile } from './squares.js';
import type { Draft } from './use-draft.js';
import type { Placing } from './use-placing.js';
import { usePreview } from './use-preview.js';

export type Turn = Readonly<{
  /** The tiles to exchange. Null unless the player is choosing them. */
  marked: ShallowRef<Tile[] | null>;
  /** The laid tiles' score, or what is wrong with them. */
  verdict: ComputedRef<Preview | string | null>;
  /** The server's reason, until the player changes what it was about. */
  refusal: ComputedRef<string | null>;
  can: (type: 'play' | 'exchange' | 'pass') => boolean;
  pressTile: (tile: Tile) => void;
  toggleExchange: () => void;
  /** Plays the laid tiles, or exchanges the marked ones. */
  submit: () => void;
  pass: () => void;
  recall: () => void;
  layOutHint: () => void;
}>;

/** What a player does with their draft. */
export function useTurn(
  game: () => GameOf<'scrabble'>,
  controls: () => Controls | null,
  draft: Draft,
  placing: Placing,
): Turn {
  const marked = shallowRef<Tile[] | null>(null);
  const play = computed(() => playOf(game().state.board, draft.laid.value));
  const preview = usePreview(play, () => game().state.board, controls);
  const verdict = computed(() =>
    play.value === null && draft.laid.value.length > 0
      ? 'Put your tiles in one row or column, with no gaps.'
      : preview.value,
  );

  const isAsSent = shallowRef(false);
  const refusal = computed(() => (isAsSent.value ? (controls()?.refusal ?? null) : null));
  watch([() => JSON.stringify(draft.laid.value), marked], () => (isAsSent.value = false));
  watch([() => game().version, () => draft.laid.value.length > 0], () => (marked.value = null), {
    flush: 'sync',
  });

  const can: Turn['can'] = (type) =>
    controls()?.isBusy === false && (game().you?.legal.some((move) => move.type === type) ?? false);

  function recall(): void {
    draft.recall();
    placing.reset();
    marked.value = null;
  }

  function send(move: Move): void {
    isAsSent.value = true;
    void controls()?.play(move);
  }

  function submit(): void {
    const tiles = marked.value?.map(({ letter }) => letter).join('');
    if (tiles && can('exchange')) send({ type: 'exchange', tiles });
    else if (play.value && can('play')) send(play.value);
  }

  function pass(): void {
    if (can('pass')) send({ type: 'pass' });
  }

  function pressTile(tile: Tile): void {
    if (marked.value === null) placing.pressTile(tile);
    else if (marked.value.includes(tile)) marked.value = marked.value.filter((one) => one !== tile);
    else marked.value = [...marked.value, tile];
  }

  function toggleExchange(): void {
    if (marked.value) marked.value = null;
    else if (can('exchange')) {
      recall();
      marked.value = [];
    }
  }

  function layOutHint(): void {
    const move = controls()?.hint?.move;
    recall();
    if (move && 'word' in move) draft.layOut(move);
    if (move?.type !== 'exchange') return;
    const chosen: Tile[] = [];
    for (const letter of move.tiles) {
      const tile = draft.rack.value.find((one) => one.letter === letter && !chosen.includes(one));
      if (tile) chosen.push(tile);
    }
    marked.value = chosen;
  }

  return {
    marked,
    verdict,
    refusal,
    can,
    pressTile,
    toggleExchange,
    submit,
    pass,
    recall,
    layOutHint,
  };
}
