// Holds answers to the committed OpenAPI document, with a validator that knows nothing of zod.
import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';

export const openapi = JSON.parse(
  readFileSync(new URL('../../openapi/openapi.json', import.meta.url), 'utf8'),
);

// Clients are told to accept new fields. Here one that no schema names may be a leak.
function close(key, value) {
  // A game with its token is two schemas at once, so each must allow the other's fields.
  if (key === 'allOf') return value.map((part) => ({ ...part, additionalProperties: true }));
  if (value?.type !== 'object' || !value.properties) return value;
  const properties = {
    ...(value.properties.fairness && { token: {}, invitation: {} }),
    ...value.properties,
  };
  return { additionalProperties: false, ...value, properties };
}

export function contractOf(document) {
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  ajv.addSchema(JSON.parse(JSON.stringify(document), close), 'openapi');

  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
      pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/?]+')}/?(\\?|$)`),
    })),
  );

  /** What is wrong with `value`, by the schema at `location` within an operation. */
  function schemaErrors({ path, method }, location, value) {
    const pointer = ['paths', path, method.toLowerCase(), ...location, 'schema']
      .map((part) => encodeURIComponent(String(part).replaceAll('/', '~1')))
      .join('/');
    const validate = ajv.getSchema(`openapi#/${pointer}`);
    return validate(value) ? [] : validate.errors;
  }

  function expectDocumented(method, url, { status, headers, body }) {
    const operation = operations.find(
      (known) => known.method === method && known.pattern.test(url),
    );
    if (operation === undefined) return;
    const label = `${method} ${url} answered ${status}`;
    const response = operation.responses[status];
    expect(response, `${label}, which is not documented: ${JSON.stringify(body)}`).toBeDefined();
    if (status === 204) return;

    const [mediaType] = headers['content-type'].split(';');
    expect(Object.keys(response.content), label).toContain(mediaType);
    expect(
      schemaErrors(operation, ['responses', status, 'content', mediaType], body),
      label,
    ).toEqual([]);
    if (method === 'GET' && url.startsWith('/v1'))
      expect(JSON.stringify(body), label).not.toContain('"token":');
    if (status >= 400) expect(response.description, label).toContain(`\`${body.code}\``);
  }

  return { operations, schemaErrors, expectDocumented };
}

export const { operations, schemaErrors, expectDocumented } = contractOf(openapi);
