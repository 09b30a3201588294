import { addRequest, deskRules } from './desks';
import { caseworkers, childReaders, families } from './people';

export const rules = [
  ...deskRules,
  [/^GET \/children\/(waiting|counties)$/, [...childReaders, ...families]],
  [/^GET \/children\/providers\/{providerId}/, [...childReaders, 'foster']],
  [/^GET \/children\/(children|work-queue)/, childReaders],
  [
    /^(POST|PATCH|PUT) \/children\/(children|emergency-placements|providers\/{providerId}\/requests)/,
    caseworkers,
  ],
];

export const prepare = (context) =>
  addRequest(context, 'children', {
    kind: 'addition',
    section: 'strengths',
    childId: context.childId,
  });
