// The benchmark writes its games past the services, so a new column can leave it behind.
import { expect, it } from 'vitest';
import { archiveOf } from '../bench/support/archive.js';
import { openApi } from '../support/api.js';
import { scratchFolder } from '../support/scratch.js';

it("serves the benchmark's archive, of which one game in twenty is unlisted", async () => {
  const api = await openApi({ file: archiveOf(20, scratchFolder()) });
  expect((await api.read('/v1/games')).items).toHaveLength(19);
});
