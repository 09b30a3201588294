// Licensing templates, the pipeline and the grid.
import { unlike } from '../examples';
import { childReaders } from './people';
import { done, fresh } from './scenes';

const TEMPLATES = '/provider-records/requirement-templates';

export const rules = [
  [/ \/provider-records\/requirement-templates/, ['admin']],
  [/ \/provider-records\/licensing\//, childReaders],
];

const content = () => ({
  ...{ purpose: 'first', homeTypes: ['Respite Home'], licenseMonths: 12 },
  requirements: [{ name: 'Home study', hint: unlike(), belongsTo: 'home', metBy: 'staff' }],
});

const template = () => fresh({ state: 'OK', ...content() });

const made = async ({ admin }) => (await done(admin.post(TEMPLATES, template()))).id;

const changed = async (context) => ({
  id: await made(context),
  body: { ...content(), version: 1, active: false, sample: false },
});

export const scenes = [
  [/\/requirement-templates$/, () => ({ body: template() })],
  [/^PUT .*\/requirement-templates\/{id}$/, changed],
  [/^DELETE .*\/requirement-templates\/{id}$/, async (context) => ({ id: await made(context) })],
  [
    /\/requirement-templates\/{id}\/preview$/,
    async (context) => ({ ...(await changed(context)), happened: ({ after }) => after }),
  ],
];
