// Solves a betting tree by counterfactual regret minimisation (CFR+), for all groups of holdings at once.
import type { Decision, Leaf, Player, Tree } from './betting-tree.js';
import type { ByPlayer, Matchups } from './matchups.js';

/** A decision of the real line, with how often each group makes each choice, by choice and then group. */
export type Solved = Readonly<{ decision: Decision; strategy: Float64Array }>;

interface Node {
  /** By group: what `player` gets from here on, against the holdings of the other that come here. */
  valuesFor(player: Player, own: Float64Array, other: Float64Array, weight: number): Float64Array;
}

function addProduct(
  sums: Float64Array,
  factor: number,
  table: Float64Array,
  masses: Float64Array,
): void {
  const size = masses.length;
  for (let row = 0; row < size; row += 1) {
    let sum = 0;
    for (let column = 0; column < size; column += 1)
      sum += (table[row * size + column] as number) * (masses[column] as number);
    sums[row] = (sums[row] as number) + factor * sum;
  }
}

class LeafNode implements Node {
  private readonly values: Float64Array;

  constructor(
    private readonly leaf: Leaf,
    private readonly matchups: Matchups,
  ) {
    this.values = new Float64Array(matchups.size);
  }

  valuesFor(player: Player, _own: Float64Array, other: Float64Array): Float64Array {
    const { values, leaf, matchups } = this;
    let mass = 0;
    for (let group = 0; group < other.length; group += 1) mass += other[group] as number;
    values.fill(matchups.overlaps === null ? leaf.flat[player] * mass : 0);
    if (mass === 0) return values;
    if (matchups.overlaps !== null) addProduct(values, leaf.flat[player], matchups.overlaps, other);
    if (leaf.stake > 0) addProduct(values, leaf.stake, matchups.shares[player], other);
    return values;
  }
}

class DecisionNode implements Node {
  readonly children: readonly Node[];
  private readonly size: number;
  private readonly regrets: Float64Array;
  private readonly strategy: Float64Array;
  private readonly totals: Float64Array;
  private readonly gains: Float64Array;
  private readonly reach: Float64Array;
  private readonly values: Float64Array;

  constructor(
    readonly decision: Decision,
    matchups: Matchups,
  ) {
    this.children = decision.children.map((child: Tree) =>
      'stake' in child ? new LeafNode(child, matchups) : new DecisionNode(child, matchups),
    );
    this.size = matchups.size;
    const byChoice = (): Float64Array => new Float64Array(decision.choices.length * matchups.size);
    this.regrets = byChoice();
    this.strategy = byChoice();
    this.totals = byChoice();
    this.gains = byChoice();
    this.reach = new Float64Array(this.size);
    this.values = new Float64Array(this.size);
    this.inProportion(this.regrets, this.strategy);
  }

  valuesFor(player: Player, own: Float64Array, other: Float64Array, weight: number): Float64Array {
    const { size, values, reach, gains, totals, strategy } = this;
    const isOwn = player === this.decision.player;
    const before = isOwn ? own : other;
    values.fill(0);
    for (let choice = 0; choice < this.children.length; choice += 1) {
      const row = choice * size;
      this.fillReach(before, choice);
      const child = this.children[choice] as Node;
      const after = child.valuesFor(player, isOwn ? reach : own, isOwn ? other : reach, weight);
      for (let group = 0; group < size; group += 1) {
        const value = (gains[row + group] = after[group] as number);
        const share = isOwn ? (strategy[row + group] as number) : 1;
        values[group] = (values[group] as number) + share * value;
        if (isOwn)
          totals[row + group] = (totals[row + group] as number) + weight * (reach[group] as number);
      }
    }
    if (isOwn) this.learn();
    return values;
  }

  average(): Float64Array {
    return this.inProportion(this.totals, new Float64Array(this.totals.length));
  }

  private fillReach(before: Float64Array, choice: number): void {
    const { size, reach, strategy } = this;
    const { taken } = this.decision;
    const free = 1 - (taken?.leastShare ?? 0);
    const forced = taken?.index === choice ? taken.leastShare : 0;
    for (let group = 0; group < size; group += 1)
      reach[group] =
        (before[group] as number) * (free * (strategy[choice * size + group] as number) + forced);
  }

  private learn(): void {
    const { size, regrets, gains, values } = this;
    for (let row = 0; row < regrets.length; row += size) {
      for (let group = 0; group < size; group += 1) {
        const regret = (gains[row + group] as number) - (values[group] as number);
        regrets[row + group] = Math.max(0, (regrets[row + group] as number) + regret);
      }
    }
    this.inProportion(regrets, this.strategy);
  }

  /** Scales each group's amounts to add up to 1. With none, its choices are equally likely. */
  private inProportion(amounts: Float64Array, shares: Float64Array): Float64Array {
    const { size } = this;
    for (let group = 0; group < size; group += 1) {
      let sum = 0;
      for (let at = group; at < amounts.length; at += size) sum += amounts[at] as number;
      for (let at = group; at < amounts.length; at += size)
        shares[at] = sum > 0 ? (amounts[at] as number) / sum : size / amounts.length;
    }
    return shares;
  }
}

/** Gives the decisions that were really made, and last the one that is due. `masses` are by group. */
export function solve(
  tree: Decision,
  matchups: Matchups,
  masses: ByPlayer<Float64Array>,
  iterations: number,
): Solved[] {
  const root = new DecisionNode(tree, matchups);
  for (let iteration = 1; iteration <= iterations; iteration += 1) {
    // Later strategies are better, so they count for more in the average.
    root.valuesFor(0, masses[0], masses[1], iteration ** 2);
    root.valuesFor(1, masses[1], masses[0], iteration ** 2);
  }
  const line: Solved[] = [];
  for (let node: Node | undefined = root; node instanceof DecisionNode;) {
    const { decision }: DecisionNode = node;
    line.push({ decision, strategy: node.average() });
    node = decision.taken === null ? undefined : node.children[decision.taken.index];
  }
  return line;
}
