import { agreements } from '@hearth/agreements-contract';
import { children, childTopics, furtherParts } from '@hearth/children-contract';
import { formKinds } from '@hearth/forms-contract';
import { sentenceCase } from 'change-case';

const titles = new Map([
  ...[...childTopics, ...Object.values(formKinds), agreements].map(
    ({ name, title }) => [name, title] as const,
  ),
  ...furtherParts,
  ['files', 'Downloads'],
  ['requests', 'Requests'],
]);

/** What the screens call the part that a line of the trail names. A line with none is about the details. */
export const partTitle = (section: string | null) =>
  section ? (titles.get(section) ?? sentenceCase(section)) : children.title;
