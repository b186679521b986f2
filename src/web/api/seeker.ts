// Who this browser is to a quick match, so that its tabs and presses all count as one person.
import type { ShallowRef } from 'vue';
import { stored } from './stored.js';

/** `name` is for a guest who types none. `gameId` is the latest match. */
type Seeker = Readonly<{ ticket: string; name: string; gameId?: string }>;

const drawn: Seeker = {
  ticket: Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join(''),
  // Two guests at one table cannot share a name.
  name: `Guest ${Math.floor(1000 + Math.random() * 9000)}`,
};

export const seeker: ShallowRef<Seeker> = stored('seeker', drawn);

// Stored before its first use, or two tabs would each draw their own.
seeker.value = { ...seeker.value };
