import type { SignUpCode } from '../../domain/club/sign-up-code.js';
import type { Reader } from '../core/reader.js';
import { deleter, inserter, updater, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

const insertCode = inserter<Model.SignUpCode>('SignUpCode');
const deleteCode = deleter<Pick<Model.SignUpCode, 'id'>>('SignUpCode');
const setUsesLeft = updater<Pick<Model.SignUpCode, 'id' | 'usesLeft'>>('SignUpCode', 'id');

export const newCodeWrite = (hash: string, code: SignUpCode): Write => [
  insertCode({ ...code, hash }),
];

export const endCodeWrite = ({ id }: SignUpCode): Write => [deleteCode({ id })];

/** The last use takes the row with it. */
export const codeUsedWrite = (code: SignUpCode): Write =>
  code.usesLeft > 1
    ? [setUsesLeft({ id: code.id, usesLeft: code.usesLeft - 1 })]
    : endCodeWrite(code);

const codeOf = ({ id, uses, usesLeft, createdAt, expiresAt }: Model.SignUpCode): SignUpCode => ({
  id,
  uses,
  usesLeft,
  createdAt: createdAt.getTime(),
  expiresAt: expiresAt?.getTime() ?? null,
});

export class SignUpCodeReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async hashed(hash: string): Promise<SignUpCode | null> {
    const row = await this.#reader.signUpCode.findUnique({ where: { hash } });
    return row && codeOf(row);
  }

  /** Newest first, the expired ones too. Their number has a limit. */
  async all(): Promise<SignUpCode[]> {
    return (await this.#reader.signUpCode.findMany({ orderBy: { id: 'desc' } })).map(codeOf);
  }
}
