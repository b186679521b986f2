// The guide's Pig, and an app that serves games of one's own.
import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { z } from 'zod';
import { defineGame } from '../../src/domain/core/define-game.js';
import { openApi } from './api.js';
import { contractOf } from './contract.js';
import { dare } from './dare.js';

const guide = readFileSync(new URL('../../docs/own-games.md', import.meta.url), 'utf8');
const [, pigSource] = /\/\/ pig\.mjs\nimport .*\n([^]*?)```/.exec(guide);

export const pig = runInThisContext(
  `(defineGame, z) => { 'use strict'; ${pigSource.replace('export ', '')} return pig; }`,
)(defineGame, z);

let contract;

/** An app whose answers are held to the document that a server with Pig and Dare serves. */
export async function openOwnApi(options) {
  if (contract === undefined) {
    const api = await openApi({ games: [pig, dare] });
    contract = contractOf(await api.read('/openapi.json'));
    await api.stop();
  }
  const api = await openApi({ games: [pig, dare], contract, ...options });
  const faults = [];
  api.services.monitor.on('fault', (error) => faults.push(error));
  return Object.assign(api, { faults });
}
