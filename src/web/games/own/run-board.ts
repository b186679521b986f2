// Runs an author's board. It gets copies, so that nothing it does can change the page's own game.
import type { BoardContext, BoardGame, BoardMount, Game } from '../../../client/index.js';
import type { Controls, Move } from '../board.js';

/** Read anew at each use. */
type Table = Readonly<{ game: Game; controls: Controls | null }>;

/** `update` tells the board what has changed at the table. */
export type RunningBoard = Readonly<{ update: () => void; stop: () => void }>;

/** A value that a board can listen to. A listener is told only of what it has not been given. */
function feed<Value>(
  read: () => unknown,
  first: string,
  guard: (task: () => unknown) => void,
): Readonly<{ listen: (listener: (value: Value) => unknown) => void; tell: () => void }> {
  const told = new Map<(value: Value) => unknown, string>();
  function tell(): void {
    const json = JSON.stringify(read());
    for (const [listener, last] of told) {
      told.set(listener, json);
      if (last !== json) guard(() => listener(JSON.parse(json) as Value));
    }
  }
  function listen(listener: (value: Value) => unknown): void {
    told.set(listener, first);
    // An async `mount` may listen only after the game has moved on.
    queueMicrotask(tell);
  }
  return { listen, tell };
}

/** A replay of one's own game, and a seat that has left, can make no move. */
const shownGame = ({ game, controls }: Table): unknown =>
  controls || !game.you ? game : { ...game, you: { ...game.you, legal: [] } };

async function importMount(url: string): Promise<BoardMount> {
  const { mount } = (await import(/* @vite-ignore */ url).catch((cause: unknown) => {
    // A browser names the board, also when it is one of the board's imports that is missing.
    const isUnfetched = cause instanceof TypeError && cause.message.includes(url);
    throw isUnfetched
      ? new Error('It, or a file that it imports, cannot be fetched. A board is one file.', {
          cause,
        })
      : cause;
  })) as { mount?: unknown };
  if (typeof mount !== 'function') throw new TypeError('Its module exports no function "mount".');
  return mount as BoardMount;
}

export function runBoard(
  url: string,
  element: HTMLElement,
  table: Table,
  onFailure: (cause: string) => void,
): RunningBoard {
  const running = new AbortController();
  const { signal } = running;
  let feeds: readonly Readonly<{ tell: () => void }>[] = [];

  function fail(error: unknown): void {
    if (signal.aborted) return;
    running.abort();
    onFailure(String(error) || 'It gave no cause.');
  }

  function guard(task: () => unknown): void {
    if (signal.aborted) return;
    new Promise((resolve) => resolve(task())).catch((error: unknown) => {
      console.error(error);
      fail(error);
    });
  }

  // What its own handlers and timers throw goes to the window.
  const { href } = new URL(url, location.href);
  const isOwn = (error: unknown): boolean =>
    error instanceof Error && !!error.stack?.includes(href);
  addEventListener(
    'error',
    ({ filename, error, message }) => (filename === href || isOwn(error)) && fail(error ?? message),
    { signal },
  );
  addEventListener('unhandledrejection', ({ reason }) => isOwn(reason) && fail(reason), { signal });

  const move: BoardContext['move'] = async (made) => {
    const { game, controls } = table;
    if (signal.aborted || !controls || !game.you?.legal.length) return false;
    // A copy, because a move is sent again while the connection is lost.
    return controls.play(JSON.parse(JSON.stringify(made ?? null)) as Move);
  };

  guard(async () => {
    const mount = await importMount(url);
    if (signal.aborted) return;
    const first = JSON.stringify(shownGame(table));
    const games = feed<BoardGame>(() => shownGame(table), first, guard);
    const hints = feed<Parameters<typeof move>[0] | null>(
      () => table.controls?.hint?.move ?? null,
      'null',
      guard,
    );
    feeds = [games, hints];
    const game = JSON.parse(first) as BoardGame;
    const cleanUp = await mount(element, {
      game,
      move,
      onChange: games.listen,
      onHint: hints.listen,
    });
    if (typeof cleanUp !== 'function') return;
    if (signal.aborted) cleanUp();
    else signal.addEventListener('abort', () => cleanUp());
  });

  return { update: () => feeds.forEach(({ tell }) => tell()), stop: () => running.abort() };
}
