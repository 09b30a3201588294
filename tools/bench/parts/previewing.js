import { call } from '../call.js';
import { withAgency } from '../deployment.js';
import { figure } from '../figures.js';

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

export const title = 'The preview of a licensing template';

export const run = ({ large, rounds }) =>
  withAgency(large, async (agency) => {
    const seconds = [];
    for (let round = 0; round < rounds; round++)
      seconds.push((await previewNewItem(agency, agency.people.admin[0])).ms / 1000);
    return [figure('An item that every home lacks', seconds, 's', { atMost: 60 })];
  });
