import { testInstalled } from './installed.js';
import { commitToRepository, projectWith } from './project.js';

testInstalled(projectWith(commitToRepository));
