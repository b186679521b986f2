import { z } from 'zod';
import { hasWord } from '../../../domain/games/words/graph.js';
import { isPlayable, plainLetters } from '../../../domain/games/words/read-words.js';
import { BUNDLED_DICTIONARY, NO_DICTIONARY } from '../../../domain/games/words/word-graph.js';
import { Cursors } from '../../../services/core/paging.js';
import type { Services } from '../../../services/services.js';
import { json } from '../../openapi/route-docs.js';
import { noQuery, pageFields, pageOf } from '../../schemas/fields.js';
import type { App } from '../routes.js';

const CURSORS = new Cursors('dictionaries', z.string());

const dictionarySchema = z.object({
  name: z.string().describe("What to give as a game's `dictionary` option."),
});

const wordParams = z.object({
  name: z.string().meta({ description: 'A dictionary.', examples: [BUNDLED_DICTIONARY] }),
  word: z.string().meta({ description: 'In any letter case.', examples: ['quixotic'] }),
});

const lookUpSchema = z.object({
  word: z.string().describe('As tiles spell it: in upper case, with no accents.'),
  valid: z.boolean().describe('Whether a game with this dictionary accepts it.'),
});

export function wordRoutes(app: App, { dictionaries }: Services): void {
  app.get(
    '/v1/dictionaries',
    {
      schema: {
        operationId: 'listDictionaries',
        summary: 'List the dictionaries',
        tags: ['Server'],
        querystring: z.strictObject(pageFields),
        response: {
          200: json("The bundled dictionary, then this server's own.", pageOf(dictionarySchema)),
        },
        docs: {
          token: 'unused',
          example: { items: [{ name: BUNDLED_DICTIONARY }], nextCursor: null },
        },
      },
    },
    async ({ query }) => {
      const { items, nextCursor } = CURSORS.pageOfList(await dictionaries.names(), query);
      return { items: items.map((name) => ({ name })), nextCursor };
    },
  );

  app.get(
    '/v1/dictionaries/:name/words/:word',
    {
      schema: {
        operationId: 'lookUpWord',
        summary: 'Look up a word',
        tags: ['Learn'],
        params: wordParams,
        querystring: noQuery,
        response: { 200: json('Whether the word may be played.', lookUpSchema) },
        docs: {
          token: 'unused',
          errors: ['not-found'],
          example: { word: 'QUIXOTIC', valid: true },
        },
      },
    },
    async ({ params }) => {
      const word = plainLetters(params.word).trim();
      if (params.name.toLowerCase() === NO_DICTIONARY) return { word, valid: isPlayable(word) };
      return { word, valid: hasWord(await dictionaries.requireFound(params.name), word) };
    },
  );
}
