import { childPaths } from '@hearth/children-contract';
import { commonPaths } from '@hearth/contracts';
import type { SealedCase } from '@hearth/gateway-contract';
import {
  answer,
  api,
  Empty,
  formatMoment,
  Link,
  Muted,
  Page,
  readNow,
  Status,
  t,
  useList,
  useUrlState,
} from '@hearth/web';
import { ActionButton, FormButton, PagedTable, useOpenForm } from '@hearth/web/records';
import { SealForm } from './SealForm';

function Subject({ seal: { of, subjectId, name, reference } }: { seal: SealedCase }) {
  const href =
    of === 'home'
      ? `${commonPaths.profile}?provider=${subjectId}`
      : `${childPaths.child}?child=${subjectId}&provider=`;
  return (
    <>
      {name ? <Link href={href}>{name}</Link> : t('You are not named')}
      <Muted>
        {reference}, {of === 'home' ? t('Home') : t('Child')}
      </Muted>
    </>
  );
}

export function SealedCases() {
  const params = { query: { page: useUrlState().page } };
  const seals = useList('/api/sealed-cases', params);
  const { form, rowId, close } = useOpenForm();
  const isChosen = ({ id }: SealedCase) => id === rowId;
  const seal = seals.data?.items.find(isChosen);
  return (
    <Page
      title={t('Sealed cases')}
      lead={t(
        'A sealed child or home is seen only by the staff whom you name. Its family is not told.',
      )}
      actions={
        <FormButton opens="add" variant="contained">
          {t('Seal a case')}
        </FormButton>
      }
    >
      <PagedTable
        query={seals}
        label={t('Sealed cases')}
        columns={[
          { label: t('Case'), cell: (one) => <Subject seal={one} /> },
          { label: t('Reason'), cell: ({ reason }) => reason },
          {
            label: t('Who sees it'),
            cell: ({ staff, unnamedWorker }) => (
              <>
                {staff.map(({ name }) => name).join(', ')}
                {unnamedWorker && (
                  <div>
                    <Status tone="waiting">
                      {t('Not its worker, {{name}}', { name: unnamedWorker })}
                    </Status>
                  </div>
                )}
              </>
            ),
          },
          {
            label: t('Sealed by'),
            cell: ({ sealedBy, createdAt }) => (
              <>
                {sealedBy}
                <Muted>{formatMoment(createdAt)}</Muted>
              </>
            ),
          },
        ]}
        actions={({ id, reference }) => (
          <>
            <FormButton opens="edit" rowId={id} about={reference}>
              {t('Edit')}
            </FormButton>
            <ActionButton
              label={t('Lift the seal')}
              about={reference}
              ask={{
                title: t('Lift this seal?'),
                text: t(
                  'All staff whose work takes them there see the case again. Those who are named get an email.',
                ),
              }}
              act={() => answer(api.DELETE('/api/sealed-cases/{id}', { params: { path: { id } } }))}
              done={t('The seal is lifted')}
            />
          </>
        )}
        empty={
          <Empty title={t('No case is sealed')}>
            {t("Seal one that is in the news, or that of a colleague's relative.")}
          </Empty>
        }
      />
      {form === 'add' && <SealForm onClose={close} />}
      {form === 'edit' && seal && (
        <SealForm
          editing={{
            seal,
            reread: async () =>
              (await readNow('/api/sealed-cases', params)).items.find(isChosen) ?? seal,
          }}
          onClose={close}
        />
      )}
    </Page>
  );
}
