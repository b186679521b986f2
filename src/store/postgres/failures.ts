// PostgreSQL's errors, in the store's terms. The codes are SQLSTATEs, or the system's own.
import pg from 'pg';
import { StoreOpenError, StoreUnavailableError, type Failure } from '../core/errors.js';
import type { Address } from './address.js';

const UNIQUE_VIOLATION = '23505';
const NOT_NULL_VIOLATION = '23502';
const FOREIGN_KEY_VIOLATION = '23503';
const DEADLOCK = '40P01';
// The connection, a read-only server, access, a rollback, resources, a lock, the operator, the disk.
const UNAVAILABLE = /^(08|25|28|3D|40|53|55|57|58|XX)/;

const UNTRUSTED =
  "its certificate is not trusted; add sslrootcert=FILE to the URL with its authority's certificate, or use sslmode=no-verify to encrypt without the check";

const CAUSES: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'nothing is listening there',
  ENOENT: 'nothing is listening there',
  ENOTFOUND: 'its host name is unknown',
  EAI_AGAIN: 'its host name cannot be looked up',
  DEPTH_ZERO_SELF_SIGNED_CERT: UNTRUSTED,
  SELF_SIGNED_CERT_IN_CHAIN: UNTRUSTED,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNTRUSTED,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNTRUSTED,
  ERR_TLS_CERT_ALTNAME_INVALID:
    'its certificate is for another host; use that name in the URL, or sslmode=no-verify to encrypt without the check',
  '28P01': 'the user name or the password is wrong',
  '3D000': 'it does not exist; create it first',
};

const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** Whether another node's commit may have got in between, as one that deletes a guest who is being seated. */
export const isRace = (error: unknown): boolean =>
  [DEADLOCK, FOREIGN_KEY_VIOLATION].includes(codeOf(error));

export const lacksTls = (error: unknown): boolean => /does not support SSL/.test(String(error));

const isForErasedUser = (error: unknown): boolean =>
  error instanceof pg.DatabaseError &&
  error.code === NOT_NULL_VIOLATION &&
  error.table === 'Player' &&
  error.column === 'kind';

export function failureOf(error: unknown): Failure {
  const code = codeOf(error);
  const message = `${code} ${String(error)}`.trim();
  if (code === UNIQUE_VIOLATION) return { kind: 'conflict', message };
  if (code === FOREIGN_KEY_VIOLATION) return { kind: 'missing', message };
  if (isForErasedUser(error)) return { kind: 'erased', message };
  const isOurs = error instanceof pg.DatabaseError && !UNAVAILABLE.test(code);
  return { kind: isOurs ? 'bug' : 'unavailable', message };
}

export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  if (/timeout expired/.test(message)) return 'it does not answer';
  if (/password must be/.test(message)) return 'it wants a password, and the URL has none';
  if (lacksTls(error)) return 'it has no TLS; turn that on, or use sslmode=disable in the URL';
  if (/pg_hba\.conf.*no encryption/.test(message)) {
    return `${message}; if it takes only TLS, add sslmode=verify-full to the URL`;
  }
  return CAUSES[codeOf(error)] ?? message.replaceAll(/\s+/g, ' ').replace(/\.$/, '');
}

export const unavailable = (cause: unknown): StoreUnavailableError =>
  new StoreUnavailableError(causeOf(cause), { cause });

export const openFailure = ({ label }: Address, cause: unknown): StoreOpenError =>
  new StoreOpenError(`Cannot open the PostgreSQL database ${label}: ${causeOf(cause)}.`, { cause });
