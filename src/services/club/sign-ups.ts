import type { Access } from '../../domain/club/access.js';
import { Problem } from '../core/problem.js';
import type { NewAccount, SignedIn, SignIn } from '../identity/sign-in.js';
import type { Invitations } from './invitations.js';

export type SignUpOrder = NewAccount & Readonly<{ invitation?: string }>;

type Needs = Readonly<{ access: Access; signIn: SignIn; invitations: Invitations }>;

/** Makes an account, as far as `SIGN_UPS` allows. */
export async function signUp(
  { access, signIn, invitations }: Needs,
  { invitation = '', ...account }: SignUpOrder,
  address: string,
): Promise<SignedIn> {
  if (access.signUps === 'open') return signIn.signUp(account, address);
  if (access.signUps === 'closed') {
    throw new Problem({
      code: 'forbidden',
      reason: 'sign-ups-closed',
      detail: 'This server takes no sign-ups. Ask whoever runs it for an account.',
    });
  }
  if (invitation.trim() === '') {
    throw new Problem({
      code: 'forbidden',
      reason: 'invitation-needed',
      detail: 'Signing up here needs an invitation. Ask an admin for one.',
    });
  }
  // Also before the password is hashed, so that a stranger cannot make the server do that work.
  await invitations.require(invitation);
  return signIn.signUp(account, address, (commit) => invitations.use(invitation, commit));
}
