import { z } from 'zod';
import { ELO_RANGE } from '../../domain/core/bots.js';
import { takesTakebacks } from '../../domain/core/game-settings.js';
import type { Rules } from '../../domain/core/rules.js';
import { formatsOf } from '../../services/archive/exports.js';
import { named } from './names.js';

const jsonSchema = z.record(z.string(), z.unknown());

export const gameTypeSchema: z.ZodType = z
  .object({
    type: z.string(),
    title: z.string(),
    seats: z.object({ min: z.int(), max: z.int() }),
    rules: z.string().describe('In plain words.'),
    hasRatings: z.boolean().describe('False for a game of pure luck.'),
    takesTimeBank: z.boolean().describe('Whether a clock may have `initialSeconds`.'),
    takesClock: z.boolean(),
    takesWallet: z.boolean().describe('Whether it is played for chips.'),
    takesTakebacks: z.boolean().describe('Whether it has no chance and no secrets.'),
    botLevels: z.array(z.string()).describe('Those that this server has.'),
    eloRange: z
      .object({ min: z.int(), max: z.int() })
      .optional()
      .describe('There where the level `expert` takes an `elo`.'),
    hasHints: z.boolean(),
    hasReview: z.boolean(),
    exportFormats: z.array(z.string()),
    optionsSchema: jsonSchema.describe('JSON Schema of `options`.'),
    moveSchema: jsonSchema.describe('JSON Schema of a move.'),
    hasSecrets: z
      .boolean()
      .optional()
      .describe("For a game of the server's owner: whether a seat may see what another does not."),
    listsEveryMove: z
      .boolean()
      .optional()
      .describe('Likewise: whether only the moves in `you.legal` can be made.'),
    boardUrl: z
      .string()
      .optional()
      .describe(
        "For a game with its author's board: the path of that ES module on this host. It needs no token.",
      ),
  })
  .apply(named('GameType'));

export const describeType = (rules: Rules, botLevels: readonly string[]): object => ({
  type: rules.type,
  title: rules.title,
  seats: rules.seats,
  rules: rules.description,
  hasRatings: !rules.isPureLuck,
  takesTimeBank: rules.takesTimeBank,
  takesClock: !rules.takesNoClock,
  takesWallet: rules.stakes !== undefined,
  takesTakebacks: takesTakebacks(rules),
  botLevels,
  eloRange: rules.uci && botLevels.includes('expert') ? ELO_RANGE : undefined,
  hasHints: rules.engine?.hint !== undefined,
  hasReview: rules.engine?.review !== undefined,
  hasSecrets: rules.page?.hasSecrets,
  listsEveryMove: rules.page?.listsEveryMove,
  exportFormats: formatsOf(rules),
  optionsSchema: z.toJSONSchema(rules.schemas.options, { io: 'input' }),
  moveSchema: z.toJSONSchema(rules.schemas.move, { io: 'input' }),
});
