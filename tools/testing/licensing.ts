import { randomUUID } from 'node:crypto';
import { files } from './files';
import { addHome } from './homes';
import { outboxSettled } from './notices';
import { day } from './placing';

/** The calls about one home's checklist. An item is named like "TB test" or "TB test: Grace", by how that begins. */
export function checklistOf(providerId) {
  const home = `/provider-records/providers/${providerId}`;
  const nameOf = ({ name, subjectName }) => [name[0], subjectName ?? []].flat().join(': ');
  const read = (who) => who.read(`${home}/checklist`);
  const item = async (who, name) =>
    (await read(who)).items.find((one) => nameOf(one).startsWith(name));

  async function post(who, path, name, more) {
    const { typeId, subjectId } = name.typeId ? name : await item(who, name);
    const body = { id: randomUUID(), typeId, subjectId, ...more };
    return { ...(await who.post(`${home}/${path}`, body)), id: body.id, sent: body };
  }
  const record = (who, name, more) =>
    post(who, 'checks', name, { outcome: 'Passed', date: day(-1), ...more });

  /** A step of the home's newest application. */
  async function step(who, path, more) {
    const [{ id, version }] = (await read(who)).applications;
    return who.post(`${home}/applications/${id}/${path}`, {
      id: randomUUID(),
      version: version || undefined,
      ...more,
    });
  }
  const terms = {
    ...{ type: 'Family foster home', status: 'Active', number: 'NEW-1', capacity: 2 },
    ...{ beginDate: day(-1), endDate: day(364) },
  };

  return {
    ...{ home, read, item, post, record, step },
    names: async (who) => (await read(who)).items.map(nameOf),
    async upload(who, name, more) {
      const { id } = (await who.upload(`${home}/files`, 'page.pdf', files.pdf)).body;
      return post(who, 'checklist/submissions', name, { fileIds: [id], ...more });
    },
    open: (who, purpose = 'first') =>
      who.post(`${home}/applications`, { id: randomUUID(), purpose }),
    /** Staff record a check for all that is not in order. */
    async complete(who) {
      for (const one of (await read(who)).items) {
        for (const { id, status, unsigned } of one.submissions)
          if (status === 'sent')
            await (unsigned.length > 0
              ? who.post(`${home}/checklist/submissions/${id}/withdrawal`)
              : record(who, one, { submissionId: id }));
        if (!['met', 'expiring'].includes(one.state))
          for (let left = one.metBy === 'reference' ? one.needed : 1; left > 0; left--)
            await record(who, one);
      }
    },
    move: (who, status, more) => step(who, 'steps', { status, reason: 'As agreed', ...more }),
    recommend: (who, more) => step(who, 'recommendation', { ...terms, ...more }),
    approve: (who, more) => step(who, 'approval', { ...terms, ...more }),
  };
}

/** A new home with one caregiver and an open application, and the calls about its list. */
export async function applicant(staff, values = {}, purpose = 'first') {
  const home = await addHome(staff, values);
  const member = await home.add('household', { name: 'Rosa Vega', type: 'Foster Parent' });
  const list = checklistOf(home.id);
  await list.open(staff, purpose);
  return { ...home, list, member };
}

/** Looks the checklists over as the chore does, as if it had last done so some days ago. */
export async function reviewChecklists(portal, daysSince = 0) {
  await outboxSettled(portal);
  await portal.query('UPDATE provider_records.tallies SET day = day - $1::int', [daysSince]);
  await portal.query(
    `INSERT INTO shared.outbox (id, queue, payload)
     VALUES (gen_random_uuid(), 'provider-records', '{"name": "checklists.review", "data": {}}')`,
  );
  await outboxSettled(portal);
}
