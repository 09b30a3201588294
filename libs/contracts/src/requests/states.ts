import type { Phrase } from '../common/phrase';
import type { DeskName } from '../common/services';
import { commonPaths } from '../domain/common-paths';
import type { Fields } from '../sections/fields';
import type { Topic } from '../sections/section';

export const requestKinds = ['update', 'addition', 'message'] as const;
export type RequestKind = (typeof requestKinds)[number];

export const requestStatuses = ['open', 'done', 'declined'] as const;
export type RequestStatus = (typeof requestStatuses)[number];

export const requestReference = (number: number) => `R-${number}`;

export const MAX_MESSAGE_LENGTH = 4000;

export const requestFields = {
  description: {
    kind: 'text',
    label: 'Description',
    required: true,
    multiline: true,
    max: MAX_MESSAGE_LENGTH,
  },
} as const satisfies Fields;

/** "Update to addresses". */
export function requestTitle(kind: RequestKind, section: Topic | undefined): Phrase {
  if (!section) return { text: 'Message' };
  return {
    text: kind === 'update' ? 'Update to {{topic, lower}}' : 'Addition to {{topic, lower}}',
    values: { topic: section.title },
  };
}

export const requestPath = (service: DeskName, id: string) =>
  `${commonPaths.requests}?id=${id}${service === 'provider-records' ? '' : `&service=${service}`}`;

/** "Dana". A name that starts with a title, an initial or the surname stays whole. */
export const givenName = (name: string) => /^[^\s.,]{2,}(?=\s)/.exec(name)?.[0] ?? name;

/** What a family is told of a message from staff, which may or may not answer one of its own. */
export const staffWrote = (name: string, answers: boolean): Phrase => ({
  text: answers ? '{{name}} answered you' : '{{name}} wrote to you',
  values: { name: givenName(name) },
});
