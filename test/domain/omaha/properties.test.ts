import { omaha } from '../../../src/domain/games/poker/rules.js';
import { checkRules } from '../../support/rules-suite.js';
import { arbitraries, checkPoker } from '../poker/properties.js';

checkRules(omaha, arbitraries);
checkPoker(omaha);
