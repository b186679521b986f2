import { connect, createServer } from 'node:net';
import { listen } from '../support/process.js';

const NOTIFICATION = 'A'.charCodeAt(0);
const HEADER_BYTES = 5;

/** A way to the database on which notifications can be held back, as if they were very late. */
export async function withLateNews(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port), noDelay: true };
  let isHolding = false;
  let held = 0;

  function relay(node) {
    const database = connect(target);
    for (const [socket, peer] of [
      [node, database],
      [database, node],
    ])
      socket.on('error', () => {}).on('close', () => peer.destroy());
    node.pipe(database);
    // Each message from the server is a letter, and a length that counts itself.
    let unread = Buffer.alloc(0);
    database.on('data', (chunk) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= HEADER_BYTES && unread.length > unread.readInt32BE(1)) {
        const message = unread.subarray(0, 1 + unread.readInt32BE(1));
        unread = unread.subarray(message.length);
        if (isHolding && message[0] === NOTIFICATION) held += 1;
        else node.write(message);
      }
    });
  }

  url.port = String((await listen(createServer({ noDelay: true }, relay))).port);
  return { url: url.href, holdNews: () => (isHolding = true), heldNews: () => held };
}
