import { connect } from 'node:net';
import { text } from 'node:stream/consumers';

export const rawSocket = (url) => connect(Number(new URL(url).port), '127.0.0.1');

/** The one answer on a socket that the server then closes. */
export async function rawAnswer(socket) {
  const [head, body] = (await text(socket)).split('\r\n\r\n');
  const [statusLine, ...lines] = head.split('\r\n');
  const headers = Object.fromEntries(lines.map((line) => line.toLowerCase().split(': ')));
  return { status: Number(statusLine.split(' ')[1]), headers, body: JSON.parse(body) };
}

export function sendRaw(url, bytes) {
  const socket = rawSocket(url);
  socket.write(bytes);
  return rawAnswer(socket);
}
