import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { Game } from '../../../client/index.js';
import type { Controls, Move } from '../board.js';
import { covers, type Cell } from './cells.js';
import { choicesOf, type MoveChoices } from './move-forms.js';
import { isWhole, kindOf, type AnyMove, type MoveKind } from './move-kinds.js';
import { cellsOf, isAbout, targetOf, type Offer } from './target-grid.js';
import type { Grid } from './view-parts.js';

export type CellMarks = Readonly<Record<'playable' | 'picked' | 'hinted', readonly Cell[]>>;

export type PlainTurn = Readonly<{
  isToAct: ComputedRef<boolean>;
  /** The grid whose cells can be pressed. */
  target: ComputedRef<Grid | undefined>;
  marks: ComputedRef<CellMarks>;
  /** The moves that take more than a press on the grid. */
  choices: ComputedRef<MoveChoices>;
  /** What a hint or the pressed cells put into a form. */
  given: Ref<AnyMove | undefined>;
  /** Whether the player has asked to type a move. The rules may accept some that they do not list. */
  isTyping: Ref<boolean>;
  canType: ComputedRef<boolean>;
  press: (cell: Required<Cell>) => void;
  play: (move: AnyMove) => Promise<boolean>;
  cancel: () => void;
}>;

type Table = Readonly<{
  game: Game;
  controls: Controls | null;
  kinds: readonly MoveKind[];
  listsEveryMove: boolean;
}>;

const hasFields = ({ schema }: MoveKind): boolean =>
  Object.keys(schema.properties ?? {}).length > 0;

/** A turn on the plain page: what can be pressed, and what a press does. */
export function usePlainTurn(table: Table, grids: Readonly<Ref<readonly Grid[]>>): PlainTurn {
  const picked = shallowRef<readonly Required<Cell>[]>([]);
  const given = shallowRef<AnyMove>();
  const isTyping = ref(false);

  // One for each type that the schema does not name, so that its moves stay together.
  const unnamed = new Map<string, MoveKind>();
  function offerOf(move: AnyMove): Offer {
    const { type } = move;
    const kind = kindOf(move, table.kinds) ??
      unnamed.get(type) ?? { type, schema: {}, addresses: [] };
    if (!table.kinds.includes(kind)) unnamed.set(type, kind);
    return { move, kind };
  }

  const legal = computed(() => (table.controls ? (table.game.you?.legal ?? []) : []) as AnyMove[]);
  const offers = computed(() => legal.value.map(offerOf));
  const hint = computed(() => table.controls?.hint?.move as AnyMove | undefined);
  const target = computed(() => targetOf(grids.value, offers.value, table.game.you?.seat));
  const cellsIn = (offer: Offer): Cell[] | undefined =>
    target.value && cellsOf(offer, target.value);

  const onGrid = computed(() =>
    offers.value.flatMap((offer) => {
      const cells = isWhole(offer.move, offer.kind) && cellsIn(offer);
      return cells ? [{ ...offer, cells }] : [];
    }),
  );
  const startingWith = (pressed: readonly Cell[]): typeof onGrid.value =>
    onGrid.value.filter(({ cells }) => pressed.every((cell, step) => covers(cells[step], cell)));

  /** The kind of move that a press stands for where no listed move has its cell. */
  const gridKind = computed(() => {
    const grid = target.value;
    const about = offers.value.filter(({ kind }) => grid && isAbout(kind, grid));
    const open = about.find(({ move, kind }) => !isWhole(move, kind));
    return { kind: (open ?? about[0])?.kind, isOpen: open !== undefined };
  });

  const isOnlyCells = ({ schema, addresses }: MoveKind): boolean =>
    Object.keys(schema.properties ?? {}).every((key) =>
      addresses.some(({ keys }) => keys.includes(key)),
    );

  const choices = computed((): MoveChoices => {
    if (isTyping.value) {
      const isOffered = (kind: MoveKind): number =>
        Number(offers.value.some((one) => one.kind === kind && hasFields(kind)));
      const kinds = table.kinds.toSorted((one, other) => isOffered(other) - isOffered(one));
      return { buttons: [], forms: kinds.map((kind) => ({ kind })) };
    }
    const steps = picked.value.length;
    const reached = startingWith(picked.value).filter(({ cells }) => cells.length === steps);
    if (reached.length > 0) return choicesOf(reached);
    const isPressed = (offer: Offer): boolean =>
      isWhole(offer.move, offer.kind)
        ? cellsIn(offer) !== undefined
        : offer.kind === gridKind.value.kind && isOnlyCells(offer.kind);
    return choicesOf(offers.value.filter((offer) => !isPressed(offer)));
  });

  function cancel(): void {
    picked.value = [];
    given.value = undefined;
    isTyping.value = false;
  }

  async function play(move: AnyMove): Promise<boolean> {
    const isMade = (await table.controls?.play(move as Move)) ?? false;
    if (isMade) cancel();
    return isMade;
  }

  /** The rules are asked, since they may accept the move, and else say why not. */
  function pressUnlisted(cell: Required<Cell>): void {
    const { kind, isOpen } = gridKind.value;
    if (kind === undefined) return;
    const hasForm = isTyping.value || (isOpen && !isOnlyCells(kind));
    const pressed = picked.value.length < kind.addresses.length ? [...picked.value, cell] : [cell];
    if (pressed.length < kind.addresses.length) {
      if (isOpen || hasForm) picked.value = pressed;
      return;
    }
    const move = kind.addresses.reduce<AnyMove>(
      (made, address, step) =>
        address.write(made, pressed[step] ?? cell, target.value?.width ?? 0) as AnyMove,
      { type: kind.type },
    );
    picked.value = hasForm ? pressed : [];
    if (hasForm) given.value = move;
    else if (isWhole(move, kind)) void play(move);
  }

  function press(cell: Required<Cell>): void {
    if (table.controls?.isBusy) return;
    const onward = [...picked.value, cell];
    const isListed = (cells: readonly Cell[]): boolean =>
      !isTyping.value && startingWith(cells).length > 0;
    if (!isListed(onward) && covers(picked.value.at(-1), cell)) {
      picked.value = [];
      return;
    }
    const pressed = [onward, [cell]].find(isListed);
    if (pressed === undefined) return pressUnlisted(cell);
    const [first, second] = startingWith(pressed);
    if (first && !second && first.cells.length === pressed.length) void play(first.move);
    else picked.value = pressed;
  }

  const marks = computed(() => ({
    playable: startingWith(picked.value).flatMap(({ cells }) => cells[picked.value.length] ?? []),
    picked: picked.value,
    hinted: (hint.value && cellsIn(offerOf(hint.value))) ?? [],
  }));

  // Not the version: where seats move at once, another's move must not undo this one's presses.
  watch(() => JSON.stringify(legal.value), cancel);
  watch(hint, (move) => (given.value = move ?? given.value));

  const isToAct = computed(() => legal.value.length > 0);
  const canType = computed(
    () =>
      !table.listsEveryMove &&
      offers.value.some(({ move, kind }) => hasFields(kind) && isWhole(move, kind)),
  );
  return { isToAct, target, marks, choices, given, isTyping, canType, press, play, cancel };
}
