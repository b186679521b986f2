// Puts the club's parts together.
import { accessOf, type Access } from '../../domain/club/access.js';
import type { SignedIn, SignIn } from '../identity/sign-in.js';
import { Invitations } from './invitations.js';
import { signUp, type SignUpOrder } from './sign-ups.js';

type Needs = ConstructorParameters<typeof Invitations>[0] & Readonly<{ signIn: SignIn }>;

export type ClubOptions = Partial<Access>;

export type ClubServices = Readonly<{
  access: Access;
  invitations: Invitations;
  signUp: (order: SignUpOrder, address: string) => Promise<SignedIn>;
}>;

export function assembleClub(needs: Needs, options: ClubOptions): ClubServices {
  const parts = { access: accessOf(options), invitations: new Invitations(needs) };
  return { ...parts, signUp: (order, address) => signUp({ ...needs, ...parts }, order, address) };
}
