// The part of phe that we use. A card is a number from 0 to 51; the best hand is 1, the worst 7,462.
declare module 'phe' {
  const phe: {
    /** Of five to seven cards. */
    evaluateCardCodes(codes: readonly number[]): number;
    /** From 0, a straight flush, to 8, a high card. */
    handRank(value: number): number;
  };
  export default phe;
}
