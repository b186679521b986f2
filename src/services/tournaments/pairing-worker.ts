export { pairNextRound as default } from '../../domain/tournaments/next-round.js';
