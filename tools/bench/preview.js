import { call } from './call.js';

const PATH = '/provider-records/requirement-templates';

/** A new item in the template of the generated homes, which has every list worked out afresh. */
export async function previewNewItem(agency, admin) {
  const read = async (path) => JSON.parse((await call(agency, admin, path)).answer);
  const { items } = await read(PATH);
  const { id } = items.find(({ state, purpose }) => state === 'KS' && purpose === 'first');
  const { version, active, sample, purpose, licenseMonths, requirements } = await read(
    `${PATH}/${id}`,
  );
  const added = { name: 'Well water test', belongsTo: 'home', metBy: 'upload' };
  return call(agency, admin, `${PATH}/${id}/preview`, {
    ...{ version, active, sample, purpose, licenseMonths },
    requirements: [...requirements, added],
  });
}
