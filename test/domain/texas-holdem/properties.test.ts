import { texasHoldem } from '../../../src/domain/games/poker/rules.js';
import { checkPoker } from '../poker/properties.js';

checkPoker(texasHoldem);
