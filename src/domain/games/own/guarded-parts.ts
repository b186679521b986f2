// The guards on a game's options, on what it shows and on how it is written down.
// Each leaves out a member that has nothing to guard, so that its default stands.
import { z } from 'zod';
import type { FiledGame, GameType } from '../../core/define-game.js';
import { frozen, frozenCopy, isObject } from '../../core/json.js';
import { anyTagged, type Answers } from './answers.js';

type Members = Partial<GameType>;
type Csv = NonNullable<GameType['csv']>;

const sentence = z.string().refine((text) => text.trim() !== '');
const whyNot = sentence.nullable();
const fieldError = z.object({ path: z.string(), message: sentence }).nullable();
const lines = z.union([z.string(), z.array(z.string())]);
const cell = z.union([z.string(), z.number(), z.null()]);
const filedGames = z.array(
  z.object({
    names: z.array(z.string()),
    options: z.looseObject({}).optional(),
    moves: z.array(z.object({ seat: z.int(), move: anyTagged })),
    line: z.int().optional(),
  }),
);

export const guardedOptions = (game: GameType, answers: Answers): Members => ({
  whyUnrated: (options, seatCount) =>
    answers.ask(
      'whyUnrated',
      whyNot,
      'null, or a sentence',
      () => game.whyUnrated?.(frozenCopy(options), seatCount) ?? null,
    ),
  ...(game.optionsError && {
    optionsError: (options, seatCount) =>
      answers.ask(
        'optionsError',
        fieldError,
        'null, or { path, message }',
        () => game.optionsError?.(frozenCopy(options), seatCount) ?? null,
      ),
  }),
  ...(game.isPractice && {
    isPractice: (options) =>
      answers.flag('isPractice', () => game.isPractice?.(frozenCopy(options))),
  }),
  ...(game.withEnd && {
    withEnd: (options) =>
      answers.options(
        'withEnd',
        answers.of('withEnd', () => game.withEnd?.(frozenCopy(options))),
      ),
  }),
  ...(game.viewOptions && {
    viewOptions: (options, viewer) =>
      answers.options(
        'viewOptions',
        answers.of('viewOptions', () => game.viewOptions?.(frozenCopy(options), viewer)),
      ),
  }),
});

export const guardedViews = (game: GameType, answers: Answers): Members => ({
  view(state, viewer) {
    const [source, given] = game.view
      ? ['view', answers.of('view', () => game.view?.(frozen(state), viewer))]
      : ['the state, which is shown whole for want of a view,', state];
    const view = answers.fitting(source, 'view', given);
    return isObject(view) ? view : answers.fault(`${source} must be an object`);
  },
  viewEvent(event, viewer) {
    if (game.viewEvent === undefined) return answers.tagged('an event', 'event', event);
    const shown = answers.of('viewEvent', () => game.viewEvent?.(frozen(event), viewer));
    return shown === null ? null : answers.tagged('viewEvent', 'event', shown);
  },
  ...(game.viewMove && {
    viewMove(move, mover, viewer) {
      const shown = answers.of('viewMove', () => game.viewMove?.(frozen(move), mover, viewer));
      return shown === null ? null : answers.tagged('viewMove', 'shownMove', shown);
    },
  }),
});

function guardedCsv(csv: Csv, answers: Answers): Csv {
  const row = z.array(cell).length(csv.columns.length);
  return {
    columns: csv.columns,
    cells: (events) =>
      answers.ask('csv.cells', row, 'a text, number or null for each column', () =>
        csv.cells(events),
      ),
  };
}

export function guardedWriting(game: GameType, answers: Answers): Members {
  const { csv, fileFormat } = game;
  return {
    ...(game.describe && {
      describe: (event, names, endsGame) =>
        answers.ask('describe', lines, 'a string, or a list of them', () =>
          game.describe?.(event, frozen([...names]), endsGame),
        ),
    }),
    ...(csv && { csv: guardedCsv(csv, answers) }),
    fileFormat: fileFormat && {
      ...fileFormat,
      write: (log) => answers.text('fileFormat.write', () => fileFormat.write(frozenCopy(log))),
      // Its throw tells the caller what is wrong with their file, so it is no fault of the game.
      read:
        fileFormat.read &&
        ((text): FiledGame[] =>
          answers.shaped(
            'fileFormat.read',
            filedGames,
            'a list of { names, moves }',
            answers.taken('fileFormat.read', fileFormat.read?.(text)),
          )),
    },
  };
}
