import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

const CHECK_EVERY_MS = 100;

/**
 * While `app` closes, ends each connection that has no request under way. Node ends only those that
 * are idle at the call, and never one that has sent nothing, as browsers and `fetch` open ahead of need.
 */
export function endIdleConnectionsOnClose(app: Pick<FastifyInstance, 'server' | 'addHook'>): void {
  // An HTTP/2 server has no such method.
  const server: Partial<Pick<Server, 'closeIdleConnections'>> = app.server;
  const sockets = new Set<Socket>();
  let timer: NodeJS.Timeout | undefined;

  function remember(socket: Socket): void {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  }

  function endIdle(): void {
    server.closeIdleConnections?.();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  app.server.on('connection', remember).on('secureConnection', remember);
  app.addHook('preClose', (done) => {
    timer = setInterval(endIdle, CHECK_EVERY_MS);
    done();
  });
  app.addHook('onClose', () => clearInterval(timer));
}
