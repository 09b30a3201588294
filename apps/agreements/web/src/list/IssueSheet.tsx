import { agreementPaths, startField } from '@hearth/agreements-contract';
import { oneOfNamed } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Empty,
  Loaded,
  Muted,
  t,
  useGoTo,
  useHomeId,
  useRead,
} from '@hearth/web';
import { FieldsForm, Sheet, useOpenForm } from '@hearth/web/records';
import { HOME } from '../agreement/paths';

export function IssueSheet({ placementId }: { placementId?: string }) {
  const params = { path: { providerId: useHomeId() } };
  const choices = useRead(`${HOME}/issue-choices`, params);
  const { close } = useOpenForm();
  const goTo = useGoTo();
  return (
    <Sheet title={t('Issue an agreement')} onClose={close}>
      <Loaded query={choices}>
        {({ placements, templates, usualTemplateId }) =>
          placements.length === 0 ? (
            <Empty title={t('No child is placed in this home')}>
              {t('Placing a child issues an agreement by itself.')}
            </Empty>
          ) : (
            <>
              <Muted>
                {t(
                  "It takes its rate from the child's placement, and replaces an agreement that is not signed yet or is out of date.",
                )}
              </Muted>
              <FieldsForm
                fields={{
                  placementId: oneOfNamed('Child', placements),
                  templateId: oneOfNamed('Template', templates),
                  ...startField,
                }}
                initial={{ placementId, templateId: usualTemplateId }}
                submitLabel={t('Issue')}
                send={({ id, values }) =>
                  answer(api.POST(`${HOME}/agreements`, { params, body: { id, ...values } }))
                }
                onSent={({ reference }) => {
                  announce(t('Issued as {{reference}}', { reference }));
                  goTo(agreementPaths.list);
                }}
                onClose={close}
              />
            </>
          )
        }
      </Loaded>
    </Sheet>
  );
}
