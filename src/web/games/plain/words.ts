import { labelOf } from '../../label-of.js';
import { valueText } from '../../value-text.js';
import { cellName } from './cells.js';
import { kindOf, type AnyMove, type MoveKind } from './move-kinds.js';

/** Such as "Roll", "Place d3", "Step a1 to b2" or "Bid: count 2, face 5". */
export function moveText(move: AnyMove, kinds: readonly MoveKind[]): string {
  // A flat index has no name without its grid's width, and a lone column may have no grid.
  const addresses = kindOf(move, kinds)?.addresses.filter(({ form }) => form === 'pair') ?? [];
  const cells = addresses.flatMap((address) => address.read(move, 0) ?? []);
  const named = cells.length === addresses.length ? addresses.flatMap(({ keys }) => keys) : [];
  const rest = Object.entries(move).filter(([key]) => key !== 'type' && !named.includes(key));
  const place = named.length > 0 ? ` ${cells.map(cellName).join(' to ')}` : '';
  const fields = rest.length > 0 ? `: ${valueText(Object.fromEntries(rest))}` : '';
  return labelOf(move.type) + place + fields;
}
