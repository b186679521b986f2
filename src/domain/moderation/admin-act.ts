export const ADMIN_ACTIONS = [
  'add-account',
  'grant-admin',
  'revoke-admin',
  'create-invitation',
  'delete-invitation',
  'ban',
  'unban',
  'rename',
  'reset-password',
  'remove-chat-line',
  'close-report',
  'abandon-game',
  'remove-game',
  'remove-games',
  'remove-tournament',
  'prune',
] as const;

/** A line of the admins' log. It has no name and no chat, so it outlasts an erasure unchanged. */
export type AdminAct = Readonly<{
  /** Null for the operator's own command. */
  adminId: string | null;
  action: (typeof ADMIN_ACTIONS)[number];
  playerId?: string;
  gameId?: string;
  /** Numbers and ids that say more, such as which chat line. */
  facts?: Readonly<Record<string, number | string>>;
}>;
