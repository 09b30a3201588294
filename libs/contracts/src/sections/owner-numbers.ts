import type { Fields } from './fields';

/** What the agency knows a home and a child by. Every spreadsheet of their rows has a column for it. */
export const ownerNumbers = {
  home: {
    kind: 'text',
    label: 'Provider number',
    isId: true,
    required: true,
    max: 40,
    aliases: ['PNumber', 'Provider No'],
  },
  child: {
    kind: 'text',
    label: 'Client ID',
    isId: true,
    required: true,
    max: 40,
    aliases: ['Child number'],
  },
} as const satisfies Fields;
