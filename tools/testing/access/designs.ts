import { publishForm, smallForm } from '../designs';
import { done, fresh } from './scenes';

const begun = async ({ admin }) =>
  (await done(admin.post('/forms/designs', fresh({ draft: smallForm() })))).id;

const published = async ({ admin }) => (await publishForm(admin, smallForm())).designId;

const terms = { repeat: 'placement', days: 7 };
const assignment = async (context) => fresh({ ...terms, designId: await published(context) });

export const designScenes = [
  [/\/assignments$/, async (context) => ({ body: await assignment(context) })],
  [
    /\/assignments\/{id}$/,
    async (context) => {
      const made = await assignment(context);
      await done(context.admin.post(context.path.replace('/{id}', ''), made));
      return { id: made.id, body: { ...terms, version: 1, ended: true } };
    },
  ],
  [/^POST \/forms\/designs$/, () => ({ body: fresh({ draft: smallForm() }) })],
  [
    /^PUT \/forms\/designs\/{id}$/,
    async (context) => ({ id: await begun(context), body: { version: 1, draft: smallForm([]) } }),
  ],
  [/^DELETE \/forms\/designs\/{id}$/, async (context) => ({ id: await begun(context) })],
  [
    /\/designs\/{id}\/publish$/,
    async (context) => ({ id: await begun(context), body: { version: 1 } }),
  ],
  [/\/designs\/{id}\/retire$/, async (context) => ({ id: await published(context) })],
  [
    /\/designs\/{id}\/restore$/,
    async (context) => {
      const id = await published(context);
      await done(context.admin.post(`/forms/designs/${id}/retire`));
      return { id };
    },
  ],
];
