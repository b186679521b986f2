import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { listen } from '../support/process.js';

const NOTIFICATION = 'A'.charCodeAt(0);
const HEADER_BYTES = 5;

/** A way to the database that can hold notifications or an answer back, or fall silent as a cut cable does. */
export async function faultyLinkTo(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port), noDelay: true };
  let isHolding = false;
  let held = 0;
  let isSilent = false;
  let trap = null;
  const sockets = [];
  onTestFinished(() => sockets.forEach((socket) => socket.destroy()));

  function relay(node) {
    sockets.push(node.on('error', () => {}));
    if (isSilent) return;
    const database = connect(target);
    sockets.push(database);
    for (const [socket, peer] of [
      [node, database],
      [database, node],
    ])
      socket.on('error', () => {}).on('close', () => peer.destroy());
    node.pipe(database);
    // Each message from the server is a letter, and a length that counts itself.
    let unread = Buffer.alloc(0);
    database.on('data', (chunk) => {
      if (trap !== null && chunk.includes(trap.text)) {
        node.cork();
        trap.spring(() => node.uncork());
        trap = null;
      }
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= HEADER_BYTES && unread.length > unread.readInt32BE(1)) {
        const message = unread.subarray(0, 1 + unread.readInt32BE(1));
        unread = unread.subarray(message.length);
        if (isHolding && message[0] === NOTIFICATION) held += 1;
        else node.write(message);
      }
    });
  }

  // Half open, or a silent link would still answer a goodbye.
  const server = createServer({ noDelay: true, allowHalfOpen: true }, relay);
  url.port = String((await listen(server)).port);
  return {
    url: url.href,
    holdNews: () => (isHolding = true),
    heldNews: () => held,
    /** Resolves once an answer with `text` is held, with the function that lets it through. */
    holdAnswerWith: (text) => new Promise((spring) => (trap = { text, spring })),
    fallSilent() {
      isSilent = true;
      for (const socket of sockets) socket.unpipe().pause();
    },
    /** Only for new connections, as after a failover. */
    mend: () => (isSilent = false),
  };
}
