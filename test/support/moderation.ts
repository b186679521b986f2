import { bodyOf, expectProblem, openApi } from './api.js';

/** `openApi`, with an admin and what they do to players. */
export async function openModerated(options) {
  const api = await openApi(options);
  const admin = await api.signUpAdmin();
  const patch = (id, body) =>
    api.send('PATCH', `/v1/admin/players/${id}`, { body, token: admin.token });
  const change = async (id, body) => bodyOf(await patch(id, body));
  const ban = (id, reason) => change(id, { banned: true, reason });
  return { api, admin, patch, change, ban };
}

export const expectForbidden = (answer, reason) =>
  expectProblem(answer, 403, 'forbidden', { reason });
