import type { ShallowRef } from 'vue';
import { stored } from './stored.js';

/** Part of every avatar's address. Changing it gets past the browser's cache. */
export const avatarStamp: ShallowRef<number> = stored('avatar-stamp', 0);
