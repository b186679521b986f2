const NAMES = [
  'Top left',
  'Top',
  'Top right',
  'Left',
  'Centre',
  'Right',
  'Bottom left',
  'Bottom',
  'Bottom right',
];

export const cellName = (cell: number): string => NAMES[cell] ?? `Cell ${cell + 1}`;
