import { randomUUID } from 'node:crypto';
import { files } from './files';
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
    return who.post(`${home}/applications/${id}/${path}`, { id: randomUUID(), version, ...more });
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
      for (const one of (await read(who)).items)
        if (!['met', 'expiring'].includes(one.state))
          for (let left = one.metBy === 'reference' ? one.needed : 1; left > 0; left--)
            await record(who, one);
    },
    move: (who, status, more) => step(who, 'steps', { status, reason: 'As agreed', ...more }),
    recommend: (who, more) => step(who, 'recommendation', { ...terms, ...more }),
    approve: (who, more) => step(who, 'approval', { ...terms, ...more }),
  };
}
