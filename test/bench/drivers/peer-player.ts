// Plays on boardgame.io. It speaks Socket.IO's frames over a bare WebSocket, because the official
// client would run the game a second time and be the limit.
import WebSocket from 'ws';
import { openConnection } from './http.js';
import { inLongGames, LONG_TARGET } from './long-games.js';

const ROLL = { type: 'MAKE_MOVE', payload: { type: 'roll', args: [], playerID: '0' } };

/** Creates a match and connects to it. `roll` tells whether the game goes on. */
async function openMatch(port, lobby, target) {
  const body = JSON.stringify({ numPlayers: 2, setupData: { target } });
  const { matchID } = JSON.parse(await lobby.send('POST', '/games/dice/create', { body }));
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
  });
  let awaited;
  socket.on('error', (error) => awaited.reject(error));
  socket.on('message', (data: Buffer) => {
    const frame = data.toString();
    if (frame === '2') socket.send('3');
    else if (frame.startsWith(awaited.prefix)) awaited.resolve(frame);
  });

  const next = (prefix) =>
    new Promise((resolve, reject) => (awaited = { prefix, resolve, reject }));

  function emit(event, ...args) {
    socket.send(`42/dice,${JSON.stringify([event, ...args])}`);
    return next(`42/dice,["${event}"`);
  }

  await next('0');
  socket.send('40/dice,');
  await next('40/dice');
  await emit('sync', matchID, '0', undefined, 2);
  let stateId = 0;
  return {
    roll: async () => !(await emit('update', ROLL, stateId++, matchID, '0')).includes('"gameover"'),
    close: () => socket.close(),
  };
}

export async function peerPlayer(port) {
  const lobby = await openConnection(port);

  async function playGame(timeRoll) {
    const { roll, close } = await openMatch(port, lobby, 20);
    while (await timeRoll(roll));
    close();
  }

  return { playGame, close: lobby.close };
}

export async function longPeerPlayer(port) {
  const lobby = await openConnection(port);
  return inLongGames(lobby, () => openMatch(port, lobby, LONG_TARGET));
}
