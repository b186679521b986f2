export { ParlourError } from './answers.js';
export { ParlourClient, type ClientOptions } from './client.js';
export type * from './types.js';
