import { Empty, formatMoment, Status, t, term, useHomeId, useList, useUrlState } from '@hearth/web';
import { FormButton, PagedTable, Sheet, useOpenForm } from '@hearth/web/records';
import { SentCard, SentStatus } from './SentCard';

/** Also what was sent for an earlier application, or for someone who has moved out. */
export function AllSent() {
  const { form, rowId, close } = useOpenForm();
  const sent = useList('/api/provider-records/providers/{providerId}/checklist/submissions', {
    path: { providerId: useHomeId() },
    query: { page: useUrlState().page },
  });
  const opened = form === 'sent' && sent.data?.items.find(({ id }) => id === rowId);
  return (
    <>
      <PagedTable
        label={t('All that was sent')}
        query={sent}
        empty={
          <Empty title={t('Nothing here yet')}>
            {t('Uploads, forms and references for the license will appear here.')}
          </Empty>
        }
        columns={[
          { label: t('Requirement'), cell: ({ name }) => term(name) },
          { label: t('Belongs to'), cell: ({ subjectName }) => subjectName ?? t('The home') },
          { label: t('Date'), cell: ({ sentAt }) => formatMoment(sentAt) },
          {
            label: t('Status'),
            cell: (one) =>
              one.outcome ? (
                <Status tone={one.outcome === 'Not passed' ? 'overdue' : 'done'}>
                  {term(one.outcome)}
                </Status>
              ) : one.status === 'sent' ? (
                <Status tone="neutral">{t('Not verified')}</Status>
              ) : (
                <SentStatus sent={{ ...one, unsigned: [] }} />
              ),
          },
        ]}
        actions={({ id, name, subjectName }) => (
          <FormButton
            opens="sent"
            rowId={id}
            about={`${term(name)}, ${subjectName ?? t('The home')}`}
          >
            {t('View')}
          </FormButton>
        )}
      />
      {opened && (
        <Sheet wide title={term(opened.name)} onClose={close}>
          <SentCard sent={{ ...opened, unsigned: [] }} />
        </Sheet>
      )}
    </>
  );
}
