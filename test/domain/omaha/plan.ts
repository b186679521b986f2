export { plan } from '../texas-holdem/plan.js';
