// Requests that Node's HTTP parser gives up on never reach a route, but deserve a reason too.
import type { Socket } from 'node:net';
import { maxHeaderSize } from 'node:http';
import { invalidField, problem, type Problem } from '../services/core/problem.js';
import { PROBLEM_MEDIA_TYPE, problemBody } from './problems.js';

function problemOf(code: string, message: string): Problem {
  switch (code) {
    case 'ERR_HTTP_REQUEST_TIMEOUT':
      return problem('too-slow', 'The request did not arrive in time. Send it again.');
    case 'HPE_HEADER_OVERFLOW':
      return problem(
        'too-large',
        `A request's URL and headers may have at most ${maxHeaderSize} bytes.`,
      );
    case 'HPE_INVALID_URL':
    case 'HPE_INVALID_CONSTANT':
      return invalidField(
        '',
        'The URL cannot be read. Percent-encode spaces and letters beyond ASCII, as curl --url-query does.',
      );
    case 'HPE_INVALID_METHOD':
      return invalidField(
        '',
        'The method cannot be read. Write it in capitals, and use http rather than https.',
      );
    default:
      return invalidField('', `This is not valid HTTP (${message}).`);
  }
}

export function refuseUnreadableRequest(error: NodeJS.ErrnoException, socket: Socket): void {
  if (error.code !== 'ECONNRESET' && socket.writable) {
    const body = problemBody(problemOf(error.code ?? '', error.message).facts);
    const json = JSON.stringify(body);
    socket.write(
      `HTTP/1.1 ${body.status} ${body.title}\r\nConnection: close\r\n` +
        `Content-Type: ${PROBLEM_MEDIA_TYPE}\r\nContent-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`,
    );
  }
  socket.destroy();
}
