declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching: each vertex's mate, or -1. It ends at the last vertex that has an edge. */
  export default function blossom(
    edges: (readonly [from: number, to: number, weight: number])[],
    maxCardinality: boolean,
  ): number[];
}
