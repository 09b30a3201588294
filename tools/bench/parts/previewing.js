import { withAgency } from '../deployment.js';
import { figure } from '../figures.js';
import { previewNewItem } from '../preview.js';

export const title = 'The preview of a licensing template';

export const run = ({ large, rounds }) =>
  withAgency(large, async (agency) => {
    const seconds = [];
    for (let round = 0; round < rounds; round++)
      seconds.push((await previewNewItem(agency, agency.people.admin[0])).ms / 1000);
    return [figure('An item that every home lacks', seconds, 's', { atMost: 60 })];
  });
