export const SIGN_UPS = ['open', 'invite', 'closed'] as const;
export const GUESTS = ['on', 'off'] as const;
export const READS = ['public', 'members'] as const;

/** Who may get an account, who may start to play, and who may look. */
export type Access = Readonly<{
  signUps: (typeof SIGN_UPS)[number];
  guests: (typeof GUESTS)[number];
  reads: (typeof READS)[number];
}>;

export const OPEN_ACCESS: Access = { signUps: 'open', guests: 'on', reads: 'public' };

export const accessOf = ({
  signUps = OPEN_ACCESS.signUps,
  guests = OPEN_ACCESS.guests,
  reads = OPEN_ACCESS.reads,
}: Partial<Access>): Access => ({ signUps, guests, reads });
