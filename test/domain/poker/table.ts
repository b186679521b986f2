// Plays poker from short scripts, such as "raise 30, call, fold" or "leave 2".
import { isRefusal } from '../../../src/domain/core/rules.js';
import { quickRandom } from '../../../src/domain/core/random.js';
import { seedFrom } from '../../support/domain.js';

export const cards = (text) => text.match(/[2-9TJQKA][cdhs]/g);

export const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);

export function sitDown(rules, seats, typedOptions = {}, seed = 0) {
  const random = quickRandom(seedFrom(seed));
  const options = rules.schemas.options.parse(typedOptions);
  const table = {
    options,
    random,
    state: null,
    events: [],
    take(step) {
      if (isRefusal(step)) throw new Error(`Refused: ${step.detail}`);
      table.state = step.state;
      table.events.push(...step.events);
      return table;
    },
    toAct: () => rules.status(table.state).toAct?.[0],
    outcome: () => rules.status(table.state).outcome,
    view: (viewer = null) => rules.view(table.state, viewer),
    legal: () => rules.legalMoves(table.state, table.toAct()),
    attempt(word) {
      const [type, number] = word.split(' ');
      if (type === 'leave') return rules.leave(table.state, Number(number), random);
      if (type === 'timeout') return rules.timeOut(table.state, table.toAct(), random);
      const move = type === 'raise' ? { type, to: Number(number) } : { type };
      return rules.apply(table.state, table.toAct(), move, random);
    },
    play(script) {
      for (const word of script.split(', ')) table.take(table.attempt(word));
      return table;
    },
  };
  return table.take(rules.setup(options, seats, random));
}
