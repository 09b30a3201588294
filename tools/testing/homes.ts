import { randomUUID } from 'node:crypto';
import { addDays } from '@hearth/contracts';

/** A home with nothing in it. Its dates are given in days from its today. */
export async function addHome(staff, values = {}) {
  const id = randomUUID();
  const path = `/provider-records/providers/${id}`;
  await staff.post('/provider-records/providers', {
    id,
    number: id,
    name: 'Test',
    type: 'Foster Home',
    state: 'KS',
    ...values,
  });
  const profile = () => staff.read(`${path}/profile`);
  const { today } = await profile();
  const post = (section, row) => staff.post(`${path}/${section}`, { id: randomUUID(), ...row });
  return {
    id,
    path,
    profile,
    post,
    day: (days) => addDays(today, days),
    async add(section, row) {
      const { status, body } = await post(section, row);
      if (status !== 201) throw new Error(body.detail);
      return body;
    },
    rows: async (section) => (await staff.read(`${path}/${section}`)).items,
    todos: async (kind) =>
      (await staff.read(`/providers/${id}/todos`)).items.filter(
        (todo) => !kind || todo.kind === kind,
      ),
  };
}
