import { addRequest, deskRules, upload } from './desks';
import { caseworkers, families, readers } from './people';

export const rules = [
  ...deskRules,
  [/ \/provider-records\/caseloads\/staff/, caseworkers],
  [/ \/provider-records\/caseloads/, ['admin']],
  [/^GET \/provider-records\/(providers|work-queue)$/, readers],
  [/^GET \/provider-records\/level-of-care-definitions/, [...readers, ...families]],
  [/^GET \/provider-records\/providers\/{providerId}/, [...readers, 'foster']],
  [/^(POST|PATCH|PUT) \/provider-records\/(providers|level-of-care-definitions)/, caseworkers],
];

export async function prepare(context) {
  const { foster, admin } = context;
  const [course] = (await admin.read(`${foster.home}/training`)).items;
  await admin.patch(`${foster.home}/training/${course.id}`, {
    version: 1,
    certificateId: await upload(admin, foster.home),
  });
  await addRequest(context, 'provider-records', { kind: 'addition', section: 'addresses' });
}
