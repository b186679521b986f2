import { describe } from 'vitest';
import { catalogOf } from '../../src/domain/games/catalog.js';
import { checkRules } from '../support/rules-suite.js';

// A type without a plan fails here, so none can be left out.
describe.each(catalogOf().types)('$type', async (rules) => {
  const { plan } = await import(`./${rules.type}/plan.ts`);
  checkRules(rules, plan);
});
