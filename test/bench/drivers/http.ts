// One keep-alive connection with just enough HTTP. fetch would cost more than the servers do.
import { once } from 'node:events';
import { connect } from 'node:net';

export async function openConnection(port) {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true });
  await once(socket, 'connect');
  let received = null;
  let pending;

  socket.on('data', (chunk) => {
    received = received === null ? chunk : Buffer.concat([received, chunk]);
    const headEnd = received.indexOf('\r\n\r\n');
    if (headEnd < 0) return;
    const head = received.latin1Slice(0, headEnd);
    const length = Number(/content-length: (\d+)/i.exec(head)[1]);
    if (received.length < headEnd + 4 + length) return;
    const body = received.utf8Slice(headEnd + 4);
    received = null;
    if (head[9] === '2') pending.resolve(body);
    else pending.reject(new Error(`${head.slice(9, 12)} ${body}`));
  });
  socket.on('error', (error) => pending?.reject(error));
  socket.on('close', () => pending?.reject(new Error('The server closed the connection.')));

  /** Resolves with the body's text. Anything but a 2xx stops the benchmark. */
  function send(method, path, { body = '', token, key } = {}) {
    let head = `${method} ${path} HTTP/1.1\r\nhost: localhost\r\n`;
    if (token) head += `authorization: Bearer ${token}\r\n`;
    if (key) head += `idempotency-key: ${key}\r\n`;
    if (body) head += 'content-type: application/json\r\n';
    socket.write(`${head}content-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
    return new Promise((resolve, reject) => (pending = { resolve, reject }));
  }

  return { send, close: () => socket.destroy() };
}
