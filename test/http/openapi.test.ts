import { describe, expect, it } from 'vitest';
import { openApi } from '../support/api.js';
import { openapi, operations, schemaErrors } from '../support/contract.js';

it('serves the committed document', async () => {
  expect(await (await openApi()).read('/openapi.json')).toEqual(openapi);
});

it('describes each game type', async () => {
  const api = await openApi();
  const dice = await api.read('/v1/game-types/dice');
  expect(dice).toMatchObject({
    seats: { min: 2, max: 8 },
    optionsSchema: { properties: { target: { default: 20, minimum: 2, maximum: 10_000 } } },
    moveSchema: { required: ['type'] },
  });
  expect(await api.all('/v1/game-types?limit=1')).toContainEqual(dice);
});

describe.each(operations)('$method $path', (operation) => {
  it('has an id, a summary and its errors', () => {
    expect(operation).toMatchObject({
      operationId: expect.any(String),
      summary: expect.any(String),
    });
    expect(Object.keys(operation.responses)).toEqual(expect.arrayContaining(['400', '503']));
  });

  it('has examples that fit their schemas', () => {
    const places = [
      ...(operation.requestBody ? [[['requestBody'], operation.requestBody]] : []),
      ...Object.entries(operation.responses).map(([status, response]) => [
        ['responses', status],
        response,
      ]),
    ];
    expect(places.length).toBeGreaterThan(1);
    for (const [location, { content = {} }] of places) {
      for (const [mediaType, { example, examples }] of Object.entries(content)) {
        const values = examples
          ? Object.entries(examples).map(
              ([name, { value }]) => value ?? openapi.components.examples[name].value,
            )
          : [example];
        expect(values.length).toBeGreaterThan(0);
        for (const value of values)
          expect(schemaErrors(operation, [...location, 'content', mediaType], value)).toEqual([]);
      }
    }
  });
});

it('leaves the schemas of answers open', () => {
  const answers = Object.entries(openapi.components.schemas).filter(
    ([name]) => !name.endsWith('Input'),
  );
  const inline = operations
    .flatMap(({ responses }) => Object.values(responses))
    .flatMap(({ content = {} }) => Object.values(content).map(({ schema }) => schema));
  expect(JSON.stringify([answers, inline])).not.toContain('"additionalProperties":false');
});
