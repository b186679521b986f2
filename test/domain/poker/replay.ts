import { expect } from 'vitest';
import { omaha, texasHoldem } from '../../../src/domain/games/poker/rules.js';
import { cards, sitDown } from './table.js';

/** Plays one parsed PHH hand through the rules, and gives its end. Amounts are multiplied by `scale`. */
export function replay(hand, scale = 1) {
  const actions = hand.actions.map((action) => action.split(' '));
  const dealt = (kind) => actions.filter(([, verb]) => verb === kind).map((words) => words.at(-1));
  const [smallBlind, bigBlind] = hand.blinds_or_straddles.map((blind) => blind * scale);
  const table = sitDown({ NT: texasHoldem, PO: omaha }[hand.variant], hand.starting_stacks.length, {
    smallBlind,
    bigBlind,
    ante: hand.antes[1] * scale,
    anteBy: hand.antes[0] === 0 ? 'big-blind' : 'all',
    hands: 1,
    preset: {
      stacks: hand.starting_stacks.map((stack) => stack * scale),
      holeCards: dealt('dh').map(cards),
      board: dealt('db').flatMap(cards),
    },
  });
  for (const [player, verb, amount] of actions) {
    if (player === 'd' || verb === 'sm') continue;
    const seat = Number(player.slice(1)) - 1;
    if (amount === '#') {
      table.play(`leave ${seat}`);
      continue;
    }
    expect(table.toAct()).toBe(seat);
    const passive = table.view(seat).toCall === 0 ? 'check' : 'call';
    table.play({ f: 'fold', cc: passive, cbr: `raise ${amount * scale}` }[verb]);
  }
  const { lastHand } = table.view();
  expect(lastHand.board).toEqual(dealt('db').flatMap(cards));
  return lastHand;
}
