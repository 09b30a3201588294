import type { TemplateSummary } from '@hearth/agreements-contract';
import { stateNames } from '@hearth/contracts';
import { Button, formatMoment, Page, Status, t, Unseen, useList, useUrlState } from '@hearth/web';
import { PagedTable } from '@hearth/web/records';
import { NewTemplate, TemplatePage, TEMPLATES } from './TemplatePage';

function usedFor({ retired, standard, state }: TemplateSummary) {
  if (retired) return t('Retired');
  if (standard) return t('Every state without its own');
  return state ? t(stateNames[state]) : t('Only when staff choose it');
}

function TemplateList() {
  const list = useList('/api/agreements/templates', { query: { page: useUrlState().page } });
  return (
    <Page
      title={t('Agreement templates')}
      lead={t('A change never alters an agreement that is already issued.')}
      actions={
        <Button variant="contained" href={`${TEMPLATES}?id=new`}>
          {t('Add a template')}
        </Button>
      }
    >
      <PagedTable
        query={list}
        label={t('Agreement templates')}
        columns={[
          {
            label: t('Name'),
            cell: ({ name, sample, spanishOutdated }) => (
              <>
                {name} {sample && <Status tone="waiting">{t('Sample: replace it')}</Status>}{' '}
                {spanishOutdated && <Status tone="waiting">{t('Spanish to check')}</Status>}
              </>
            ),
          },
          { label: t('Used for'), cell: usedFor },
          { label: t('Version'), cell: ({ version }) => version },
          { label: t('Saved'), cell: ({ savedAt }) => formatMoment(savedAt) },
        ]}
        actions={({ id, name }) => (
          <Button href={`${TEMPLATES}?id=${id}`}>
            {t('Edit')}
            <Unseen> {name}</Unseen>
          </Button>
        )}
        empty={null}
      />
    </Page>
  );
}

export function Templates() {
  const id = useUrlState().search.get('id');
  if (!id) return <TemplateList />;
  return id === 'new' ? <NewTemplate /> : <TemplatePage key={id} id={id} />;
}
