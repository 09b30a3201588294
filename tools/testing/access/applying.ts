// What `foster` does as an applicant: its household, and its references.
import { unlike } from '../examples';
import { checklistOf } from '../licensing';
import { caseworkers, childReaders, everyone } from './people';
import { done, fresh } from './scenes';

export const rules = [
  [/ \/provider-records\/references\//, everyone],
  [/^GET .*\/checklist\/references/, childReaders],
  [/\/checklist\/references/, [...caseworkers, 'foster']],
  [/\/checklist\/household/, ['foster']],
];

/** The list of a new first application. */
async function applying({ sql, foster, field }) {
  const list = checklistOf(foster.session.providerId);
  await sql(`UPDATE provider_records.applications SET status = 'closed'`);
  await sql('DELETE FROM provider_records.reference_links');
  await done(list.open(field));
  return list;
}

const referee = () => ({ name: unlike(), email: `${unlike()}@example.org`.toLowerCase() });

async function asked(context) {
  const list = await applying(context);
  const answer = await list.post(
    context.who,
    'checklist/references',
    'References: Grace',
    referee(),
  );
  await done(answer);
  await context.sql('DELETE FROM provider_records.reference_links');
  return answer.id;
}

const entries = {
  members: () => ({ name: unlike(), type: 'Child', birthDate: '2020-05-05' }),
  pets: () => ({ pet: unlike(), quantity: 1 }),
  vehicles: () => ({ name: unlike() }),
  addresses: () => ({ street: unlike(), city: 'Wichita', state: 'KS', zip: '67203' }),
};

export const scenes = [
  [
    /\/checklist\/references$/,
    async (context) => {
      const list = await applying(context);
      const { typeId, subjectId } = await list.item(context.who, 'References: Grace');
      return { body: fresh({ typeId, subjectId, ...referee() }) };
    },
  ],
  [/\/references\/{id}$/, async (context) => ({ id: await asked(context), body: referee() })],
  [/\/references\/{id}\/reminder$/, async (context) => ({ id: await asked(context) })],
  [
    /\/checklist\/household\//,
    async (context) => {
      const [, list, part, removing] = /^(.*\/household\/(\w+))(.*)$/.exec(context.path);
      await applying(context);
      await context.sql(`UPDATE provider_records.licenses SET status = 'Expired'`);
      if (part === 'addresses')
        await context.sql(`UPDATE provider_records.addresses SET type = 'Other'`);
      const body = fresh(entries[part]());
      if (!removing) return { body };
      await done(context.who.post(list, body));
      return { id: body.id };
    },
  ],
];
