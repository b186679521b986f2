export { ParlourError } from './answers.js';
export { speakerOf } from './chat-speaker.js';
export { ParlourClient, type ClientOptions } from './client.js';
export type * from './types.js';
