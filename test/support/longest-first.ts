import { BaseSequencer } from 'vitest/node';

const LONG_FILES = /(swagger-ui|every-route)\.test\.ts$/;

const isLong = ({ moduleId }) => LONG_FILES.test(moduleId);

/** In a fresh clone vitest goes by size, so a short file that takes minutes would end up running alone. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    const sorted = await super.sort(files);
    return [...sorted.filter(isLong), ...sorted.filter((file) => !isLong(file))];
  }
}
