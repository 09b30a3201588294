// From a lead to a home that applies.
import { unlike } from '../examples';
import { caseworkers } from './people';
import { done, fresh } from './scenes';

export const rules = [[/ \/provider-records\/applicants/, caseworkers]];

async function newLead({ foster }) {
  const lead = fresh({
    firstName: 'Ruth',
    lastName: 'Ames',
    phone: '(620) 555-0100',
    email: 'ruth@example.org',
  });
  await done(foster.post(`/forms/providers/${foster.session.providerId}/referrals`, lead));
  return lead.id;
}

export async function prepare(context) {
  context.leadId = await newLead(context);
}

export const searches = [
  [
    /\/applicants\/preview$/,
    ({ leadId }) => `leadId=${leadId}&name=${encodeURIComponent('Okafor, Grace & Samuel')}`,
  ],
];

export const scenes = [
  [
    /\/applicants$/,
    async (context) => ({
      body: fresh({
        ...{
          leadId: await newLead(context),
          number: unlike(),
          name: unlike(),
          applicant: unlike(),
        },
        ...{ type: 'Foster Home', state: 'KS', purpose: 'first' },
      }),
    }),
  ],
];
