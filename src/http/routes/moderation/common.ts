export const ADMIN_TAGS = { tags: ['Admin'] };

/** What every route under `/v1/admin` says in its `docs`. Its handler begins with `adminOf`. */
export const ADMIN_ACCESS = { token: 'required', scope: 'admin' } as const;
