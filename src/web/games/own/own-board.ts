// The board of a game that the web client does not know: its author's, or else the plain one.
import { h, type FunctionalComponent } from 'vue';
import type { Game, GameType } from '../../../client/index.js';
import type { Board, Controls } from '../board.js';
import { kindsOf, type AnyMove } from '../plain/move-kinds.js';
import { moveText } from '../plain/words.js';
import OwnBoard from './OwnBoard.vue';

type Props = { game: Game; controls: Controls | null; isReplay?: boolean };

export function ownBoard(type: GameType): Board {
  const { moveSchema, boardUrl, hasSecrets = true, listsEveryMove = false } = type;
  const kinds = kindsOf(moveSchema);
  const component: FunctionalComponent<Props> = ({ game, controls }) =>
    h(OwnBoard, { game, controls, kinds, boardUrl, hasSecrets, listsEveryMove });
  component.props = ['game', 'controls', 'isReplay'];
  return { component, hasSecrets, moveText: (move) => moveText(move as AnyMove, kinds) };
}
