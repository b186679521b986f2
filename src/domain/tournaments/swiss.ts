import blossom from 'edmonds-blossom-fixed';
import { seatClaims, seatFairly, URGENT_CLAIM, type SeatClaim } from './seats.js';
import { BYE, idealOrder, rankedField, type Contender } from './swiss-field.js';
import type { TournamentState } from './tournament.js';

/** A contender at their place in the ideal order. */
type Vertex = Contender & Readonly<{ place: number; claim: SeatClaim }>;
type Edge = readonly [Vertex, Vertex];

/**
 * How many new opponents on either side each entrant is offered, try by try. A matching's time
 * grows with its edges, and the nearest few nearly always hold a whole round.
 */
const WINDOWS = [12, 48];

/** How many places further an entrant goes for an opponent who is due the other seat. */
const SEAT_CLASH_PLACES = 8;

const meetings = ([one, other]: Edge): number =>
  one.opponents.filter((number) => number === other.number).length;

/** Each edge has the earlier place first, so the bye is always second. */
function nearEdges(vertices: readonly Vertex[], window: number): Edge[] {
  const edges = new Map<number, Edge>();
  const add = (one: Vertex, other: Vertex): void => {
    edges.set(one.place * vertices.length + other.place, [one, other]);
  };
  for (const vertex of vertices) {
    const met = new Set(vertex.opponents);
    const unmet = vertices.filter(({ number }) => !met.has(number));
    const own = unmet.indexOf(vertex);
    for (const above of unmet.slice(Math.max(0, own - window), own)) add(above, vertex);
    for (const below of unmet.slice(own + 1, own + 1 + window)) add(vertex, below);
  }
  return [...edges.values()];
}

/** Every pairing that is allowed at all: a repeat is, and a second bye is not. */
const allEdges = (vertices: readonly Vertex[]): Edge[] =>
  vertices
    .flatMap((one) => vertices.slice(one.place + 1).map((other): Edge => [one, other]))
    .filter((edge) => edge[1].number !== BYE || meetings(edge) === 0);

/**
 * What a board costs. From the dearest: a repeat, two urgent claims to one seat, a gap in points,
 * and then lesser claims and distance from the ideal order. Costs are whole, so sums are exact.
 */
function costing(vertices: readonly Vertex[]): (edge: Edge) => number {
  const squaredGap = (gap: number): number => (2 * gap) ** 2;
  const boards = vertices.length / 2;
  const points = vertices.map((vertex) => vertex.points);
  const gapCost = boards * (vertices.length + 2 * SEAT_CLASH_PLACES);
  const urgentCost = 2 * gapCost * (squaredGap(Math.max(...points) - Math.min(...points)) + 1);
  const repeatCost = 2 * boards * urgentCost;
  return (edge) => {
    const [one, other] = edge;
    const isClash = one.claim * other.claim > 0;
    const clash = isClash ? Math.min(Math.abs(one.claim), Math.abs(other.claim)) : 0;
    return (
      meetings(edge) * repeatCost +
      (clash >= URGENT_CLAIM ? urgentCost : clash * SEAT_CLASH_PLACES) +
      squaredGap(one.points - other.points) * gapCost +
      (other.place - one.place)
    );
  };
}

/** The cheapest of the edges that pair everybody, or null if none do. */
function perfectMatching(vertices: readonly Vertex[], edges: readonly Edge[]): Edge[] | null {
  const costOf = costing(vertices);
  const mates = blossom(
    edges.map((edge) => [edge[0].place, edge[1].place, -costOf(edge)]),
    true,
  );
  const matched = edges.filter(([one, other]) => mates[one.place] === other.place);
  return 2 * matched.length === vertices.length ? matched : null;
}

function bestMatching(vertices: readonly Vertex[]): Edge[] | null {
  for (const window of WINDOWS) {
    const matching = perfectMatching(vertices, nearEdges(vertices, window));
    if (matching) return matching;
  }
  return perfectMatching(vertices, allEdges(vertices));
}

/** The bye stands just below the lowest score, and has met those who have had it. */
const byeAmong = (field: readonly Contender[]): Contender => ({
  number: BYE,
  points: Math.min(...field.map(({ points }) => points)) - 0.5,
  opponents: field.filter(({ opponents }) => opponents.includes(BYE)).map(({ number }) => number),
});

/**
 * The next round's boards, from the leaders down to the bye. There are none if fewer than two are
 * left, or if somebody would need a second bye.
 */
export function pairSwiss(state: TournamentState): number[][] {
  const ranked = rankedField(state);
  if (ranked.length < 2) return [];
  const claims = seatClaims(state.pairings);
  // An even number of games shares the seats out by itself.
  const doSeatsMatter = state.gamesPerPairing % 2 === 1;
  const order = [...idealOrder(ranked), ...(ranked.length % 2 === 1 ? [byeAmong(ranked)] : [])];
  const vertices = order.map((contender, place) => ({
    ...contender,
    place,
    claim: doSeatsMatter ? (claims.get(contender.number) ?? 0) : 0,
  }));

  const opponentOf = new Map<number, number>();
  for (const [one, other] of bestMatching(vertices) ?? []) {
    opponentOf.set(one.number, other.number).set(other.number, one.number);
  }
  const boards: number[][] = [];
  const byes: number[][] = [];
  for (const { number } of ranked) {
    const opponent = opponentOf.get(number);
    if (opponent === undefined) continue;
    if (opponent === BYE) byes.push([number]);
    else boards.push([number, opponent]);
    opponentOf.delete(opponent);
  }
  return [...seatFairly(boards, claims), ...byes];
}
