// Plays the start of a game of one's own, to find the faults that show there before anybody plays it.
import type { GameType } from '../../core/define-game.js';
import { differenceOf } from '../../core/json.js';
import { chanceOf, randomFor } from '../../core/random.js';
import type { Rules } from '../../core/rules.js';
import { blamedOn, RulesFault, thrownText } from '../../core/rules-fault.js';
import { Answers } from './answers.js';
import { DefinitionError } from './faults.js';
import { guardedGame, TRIAL_SEED } from './guarded-game.js';
import type { StoredState } from './stored.js';

// One redeal can leave a view as it was by chance.
const REDEALS = 5;

function tryThinking(game: GameType, { own, seatCount, turn }: StoredState): void {
  const [guarded, answers] = [guardedGame(game), new Answers(game)];
  const random = chanceOf(randomFor(TRIAL_SEED, 1, null));
  for (let seat = 0; seat < seatCount; seat += 1) {
    for (let count = 0; guarded.redeal && count < REDEALS; count += 1) {
      const redealt = guarded.redeal(own, seat, random);
      const view = blamedOn('redeal', () => guarded.view(redealt, seat));
      const path = differenceOf(view, guarded.view(own, seat));
      if (path !== null)
        answers.fault(
          `redeal changes what seat ${seat} sees at ${path.join('.')}, so either it deals too much or view shows a secret`,
        );
    }
    if ('toAct' in turn) guarded.evaluate?.(own, seat);
  }
}

/** Sets the game up for each number of seats, which also asks for its views and first moves. */
export function tryOut(game: GameType, rules: Rules): void {
  const options = rules.schemas.options.parse({});
  for (let seatCount = rules.seats.min; seatCount <= rules.seats.max; seatCount += 1) {
    try {
      if (rules.optionsError?.(options, seatCount)) continue;
      rules.whyUnrated?.(options, seatCount);
      rules.isPractice(options);
      const { state } = rules.setup(options, seatCount, randomFor(TRIAL_SEED, 0, null));
      tryThinking(game, state as StoredState);
    } catch (cause) {
      const breach = cause instanceof RulesFault ? cause.breach : thrownText(cause);
      throw new DefinitionError(rules.type, `in a game of ${seatCount}, ${breach}`, { cause });
    }
  }
}
