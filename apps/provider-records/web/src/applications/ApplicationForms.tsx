import { addDays, addMonths, choiceOf, must } from '@hearth/contracts';
import {
  licenses,
  moveFields,
  purposes,
  termsFields,
  type Application,
  type Move,
} from '@hearth/provider-records-contract';
import { announce, answer, api, Loaded, Muted, t, useQuery, useToday } from '@hearth/web';
import { FieldsForm, rowsQuery, Sheet, useOwner } from '@hearth/web/records';
import { HOME, useHomeParams } from '../checks/calls';
import { useProfile } from '../profile/use-profile';
import { moveLabel } from './moves';

interface Props {
  application: Application;
  onClose: () => void;
}

const closing = (onClose: () => void, words: string) => ({
  onClose,
  onSent() {
    announce(words);
    onClose();
  },
});

const purposeFields = { purpose: { ...must(choiceOf('For', purposes)), radios: true } } as const;

export function OpenApplication({ onClose }: Pick<Props, 'onClose'>) {
  const { ofHome: params } = useHomeParams();
  const licensed = useProfile().data?.license;
  return (
    <Sheet title={t('Open an application')} onClose={onClose}>
      <FieldsForm
        {...closing(onClose, t('The application is open'))}
        fields={purposeFields}
        suggested={licensed ? { purpose: 'renewal' } : undefined}
        submitLabel={t('Open an application')}
        send={({ id, values }) =>
          answer(api.POST(`${HOME}/applications`, { params, body: { id, ...values } }))
        }
      />
    </Sheet>
  );
}

export function MoveApplication({ application, to: status, onClose }: Props & { to: Move }) {
  const { id: applicationId, version, status: from } = application;
  const params = useHomeParams().of(applicationId);
  const label = moveLabel(from, status);
  return (
    <Sheet title={label} onClose={onClose}>
      {from === 'approved' && (
        <Muted>
          {t(
            'Its license is pending again, so the home is not licensed by it until it is approved anew. The file as it was approved stays on record.',
          )}
        </Muted>
      )}
      <FieldsForm
        {...closing(onClose, t('Changes saved'))}
        draftName={`application ${applicationId} ${status}`}
        fields={moveFields}
        submitLabel={label}
        send={({ id, values }) =>
          answer(
            api.POST(`${HOME}/applications/{id}/steps`, {
              params,
              body: { id, version, status, ...values },
            }),
          )
        }
      />
    </Sheet>
  );
}

/** It starts from what was last recommended, or else from the license that it follows. */
export function DecideLicense({
  application,
  step,
  months,
  onClose,
}: Props & { step: 'recommendation' | 'approval'; months: number }) {
  const { id: applicationId, version, dueDate, steps } = application;
  const [params, today] = [useHomeParams().of(applicationId), useToday()];
  const held = useQuery(rowsQuery(licenses, useOwner(), { sort: 'beginDate', order: 'desc' }));
  const beginDate = dueDate && dueDate >= today ? addDays(dueDate, 1) : today;
  const dates = { beginDate, endDate: addDays(addMonths(beginDate, months), -1) };
  const approves = step === 'approval';
  const label = approves ? t('Approve the license') : t('Recommend a license');
  return (
    <Sheet title={label} onClose={onClose}>
      <Muted>
        {approves
          ? t('This writes the license, keeps the file as a PDF, and tells the family.')
          : t('A supervisor approves it next. The family is not told until then.')}
      </Muted>
      <Loaded query={held}>
        {({ items: [last] }) => (
          <FieldsForm
            {...closing(
              onClose,
              approves ? t('The license is approved') : t('A supervisor has been asked'),
            )}
            draftName={`application ${applicationId} ${step} ${version}`}
            fields={termsFields}
            initial={
              steps.findLast(({ terms }) => terms)?.terms ?? { ...last, status: 'Active', ...dates }
            }
            submitLabel={label}
            send={({ id, values }) =>
              answer(
                api.POST(`${HOME}/applications/{id}/${step}`, {
                  params,
                  body: { id, version, ...values },
                }),
              )
            }
          />
        )}
      </Loaded>
    </Sheet>
  );
}
