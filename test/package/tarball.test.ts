import { testInstalled } from './installed.js';
import { packTarball, projectWith } from './project.js';

testInstalled(projectWith(packTarball));
