// Avatars are drawn by DiceBear, in styles that are all CC0. It is loaded on first use.
import type { Style } from '@dicebear/core';
import { excerpt, invalidField } from '../core/problem.js';

const LOADERS = {
  'pixel-art': () => import('@dicebear/pixel-art'),
  lorelei: () => import('@dicebear/lorelei'),
  thumbs: () => import('@dicebear/thumbs'),
} satisfies Record<string, () => Promise<unknown>>;

export type StyleName = keyof typeof LOADERS;

export const STYLE_NAMES = Object.keys(LOADERS) as readonly StyleName[];

/** What is not chosen follows from the player's name. */
export type Avatar = Readonly<{
  style: StyleName;
  /** By part, as #rrggbb. */
  colors: Readonly<Record<string, string>>;
  /** By feature, one of its choices. */
  features: Readonly<Record<string, string>>;
}>;

type StyleChoices = Readonly<{
  style: StyleName;
  colors: readonly string[];
  features: Readonly<Record<string, readonly string[]>>;
}>;

type OptionSchemas = Readonly<
  Record<string, Readonly<{ items?: Readonly<{ enum?: readonly string[] }> }>>
>;

export const DEFAULT_AVATAR: Avatar = { style: 'pixel-art', colors: {}, features: {} };

const BACKGROUNDS = ['b6e3f4', 'c0aede', 'd1d4f9', 'ffd5dc', 'ffdfbf', 'c7f0d8'];
const NONE = 'none';

const load = async (name: StyleName): Promise<Style<object>> =>
  (await LOADERS[name]()) as Style<object>;

export async function choicesOf(style: StyleName): Promise<StyleChoices> {
  const options = ((await load(style)).schema?.properties ?? {}) as OptionSchemas;
  const parts = Object.keys(options).flatMap((option) => /^(.+)Color$/.exec(option)?.[1] ?? []);
  const features = Object.entries(options).flatMap(([feature, { items }]) =>
    items?.enum
      ? [
          [
            feature,
            [...(`${feature}Probability` in options ? [NONE] : []), ...items.enum.toSorted()],
          ] as const,
        ]
      : [],
  );
  return {
    style,
    colors: [...new Set(['background', ...parts])],
    features: Object.fromEntries(features),
  };
}

export async function requireDrawable({ style, colors, features }: Avatar): Promise<void> {
  const choices = await choicesOf(style);
  const require = (path: string, value: string, allowed: readonly string[]): void => {
    if (allowed.includes(value)) return;
    throw invalidField(
      `avatar.${path}`,
      `The style ${style} has no "${excerpt(value)}". It has: ${allowed.join(', ')}.`,
    );
  };
  for (const part of Object.keys(colors)) require('colors', part, choices.colors);
  for (const [feature, choice] of Object.entries(features)) {
    require('features', feature, Object.keys(choices.features));
    require(`features.${feature}`, choice, choices.features[feature] ?? []);
  }
}

/** An SVG. The name is only the seed: it is not in the picture. */
export async function drawAvatar(
  name: string,
  { style, colors, features }: Avatar,
): Promise<string> {
  const options: Record<string, unknown> = { seed: name, backgroundColor: BACKGROUNDS };
  for (const [part, color] of Object.entries(colors)) options[`${part}Color`] = [color.slice(1)];
  for (const [feature, choice] of Object.entries(features)) {
    options[`${feature}Probability`] = choice === NONE ? 0 : 100;
    if (choice !== NONE) options[feature] = [choice];
  }
  const { createAvatar } = await import('@dicebear/core');
  return createAvatar(await load(style), options).toString();
}
