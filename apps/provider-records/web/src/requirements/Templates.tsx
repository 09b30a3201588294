import { homePaths, purposes } from '@hearth/provider-records-contract';
import {
  Button,
  Card,
  Empty,
  Inline,
  Loaded,
  Muted,
  onDemand,
  Page,
  Part,
  Rows,
  Status,
  t,
  useRead,
  useServedStates,
  useUrlState,
  type Answer,
} from '@hearth/web';
import { LinkRow } from '@hearth/web/records';
import { type ComponentProps } from 'react';
import { SAMPLE, stateName, TEMPLATE, TEMPLATES, titleOf, typesOf } from './parts';
import { OnOrOff, TemplatePage } from './TemplatePage';

const NewTemplate = onDemand(async () => (await import('./TemplateForm')).NewTemplate);
const EditTemplate = onDemand(async () => (await import('./TemplateForm')).EditTemplate);

type Listed = Answer<typeof TEMPLATES>['items'];

const TemplateRows = ({ templates }: { templates: Listed }) => (
  <Card flush>
    <Rows>
      {templates.map((one) => (
        <LinkRow
          key={one.id}
          href={`${homePaths.templates}?id=${one.id}`}
          title={one.served ? t(purposes[one.purpose]) : titleOf(one)}
        >
          <Inline sx={{ rowGap: 0.5, '& > span': { whiteSpace: 'normal' } }}>
            <Muted>
              {typesOf(one)} · {t('Items: {{total}}', { total: one.total })}
            </Muted>
            {one.served && <OnOrOff {...one} />}
            {one.sample && <Status tone="waiting">{t(SAMPLE)}</Status>}
            {one.served && one.unpublishedForms.length > 0 && (
              <Status tone="waiting">{t('A form is not published')}</Status>
            )}
          </Inline>
        </LinkRow>
      ))}
    </Rows>
  </Card>
);

/** Those of states that the agency does not serve. */
function Samples({ templates }: ComponentProps<typeof TemplateRows>) {
  const { search, change } = useUrlState();
  return search.has('samples') ? (
    <Part title={t('Samples to copy')}>
      <TemplateRows templates={templates} />
    </Part>
  ) : (
    <Button
      variant="outlined"
      sx={{ alignSelf: 'flex-start' }}
      onClick={() => change({ samples: 'all' }, { replace: true })}
    >
      {t('Samples to copy')}
    </Button>
  );
}

function ByState({ templates }: { templates: Listed }) {
  const samples = templates.filter(({ served }) => !served);
  return (
    <>
      {useServedStates().map((state) => {
        const own = templates.filter((one) => one.state === state);
        return (
          <Part key={state} title={stateName(state)}>
            {own.length > 0 ? (
              <TemplateRows templates={own} />
            ) : (
              <Empty title={t('No templates yet')}>
                {t('Open a sample and make a copy for this state, or start a new template.')}
              </Empty>
            )}
          </Part>
        );
      })}
      {samples.length > 0 && <Samples templates={samples} />}
    </>
  );
}

const TemplateList = () => (
  <Page
    title={t('Licensing templates')}
    lead={t('What a home needs for its license. Homes get a list when a template is turned on.')}
    actions={
      <Button variant="contained" href={`${homePaths.templates}?id=new`}>
        {t('New template')}
      </Button>
    }
  >
    <Loaded query={useRead(TEMPLATES)}>{({ items }) => <ByState templates={items} />}</Loaded>
  </Page>
);

function OneTemplate({ id }: { id: string }) {
  const form = useUrlState().oneOf('form', ['edit', 'copy']);
  const query = useRead(TEMPLATE, { path: { id } });
  const { data: template } = query;
  if (!template)
    return (
      <Page title={t('Licensing templates')}>
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  if (form === 'copy') return <NewTemplate source={template} />;
  return form ? <EditTemplate template={template} /> : <TemplatePage template={template} />;
}

export function Templates() {
  const id = useUrlState().search.get('id');
  if (!id) return <TemplateList />;
  return id === 'new' ? <NewTemplate /> : <OneTemplate key={id} id={id} />;
}
