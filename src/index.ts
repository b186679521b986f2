// The package's `parlour`. What is exported here is released for good.
// So that a game's schemas are of the zod that reads them.
export { z } from 'zod';
export {
  defineGame,
  type BotTurn,
  type Chance,
  type FiledGame,
  type GameResult,
  type GameReview,
  type GameStep,
  type GameTurn,
  type GameType,
} from './domain/core/define-game.js';
export type { Budget, Hint, Judgement } from './domain/core/engine.js';
export type { GameLog } from './domain/core/file-writer.js';
export { parlourPlugin } from './embed/plugin.js';
export { startServer } from './embed/start-server.js';
export type {
  GameLifecycleEvent,
  ParlourOptions,
  RunningServer,
  ServerOptions,
} from './embed/types.js';
