import { shallowRef, type Ref, type ShallowRef } from 'vue';
import type { Profile } from '../../../client/index.js';
import { avatarStamp } from '../../api/avatars.js';
import { client } from '../../api/session.js';
import { stored } from '../../api/stored.js';
import { useAction } from '../../composables/use-action.js';

export type Avatar = Profile['avatar'];

type AvatarDraft = Readonly<{
  avatar: ShallowRef<Avatar>;
  isBusy: Ref<boolean>;
  refusal: Ref<string | null>;
  setStyle: (style: Avatar['style']) => void;
  /** An empty value leaves the part to follow from the name. */
  setPart: (group: 'colors' | 'features', part: string, value: string) => void;
  reset: () => void;
  save: () => Promise<boolean>;
}>;

// Styles have different parts, and the server keeps one avatar. A look at another style must not lose
// what was chosen for this one, even across a reload. The keys are a player's id and a style.
const tried = stored<Readonly<Record<string, Avatar>>>('avatars', {});

const plain = (style: Avatar['style']): Avatar => ({ style, colors: {}, features: {} });

/** The server draws only the saved avatar, so every choice is saved as it is made. */
export function useAvatar(playerId: string, saved: Avatar): AvatarDraft {
  const avatar = shallowRef(saved);
  const { isBusy, refusal, run } = useAction();
  const keyOf = (style: Avatar['style']): string => `${playerId} ${style}`;

  // One request at a time, and then the latest choice, so that an older one cannot overtake it.
  const save = (): Promise<boolean> =>
    run(async () => {
      const owner = client.value;
      let sent: Avatar;
      do {
        sent = avatar.value;
        await owner.updateMe({ avatar: sent });
        avatarStamp.value = Date.now();
      } while (sent !== avatar.value);
    });

  function choose(chosen: Avatar): void {
    tried.value = { ...tried.value, [keyOf(avatar.value.style)]: avatar.value };
    avatar.value = chosen;
    void save();
  }

  return {
    avatar,
    isBusy,
    refusal,
    save,
    setStyle: (style) => choose(tried.value[keyOf(style)] ?? plain(style)),
    setPart(group, part, value) {
      const parts = Object.entries({ ...avatar.value[group], [part]: value });
      choose({ ...avatar.value, [group]: Object.fromEntries(parts.filter(([, set]) => set)) });
    },
    reset: () => choose(plain(avatar.value.style)),
  };
}
