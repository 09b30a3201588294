import { oneOfNamed, type Fields } from '@hearth/contracts';
import {
  accountPaths,
  auditorFields,
  staffUserFields,
  type StaffUser,
} from '@hearth/gateway-contract';
import {
  announce,
  answer,
  api,
  Loaded,
  readNow,
  t,
  useGoTo,
  useRead,
  useToday,
  type Answer,
} from '@hearth/web';
import { FieldsForm, Sheet } from '@hearth/web/records';

interface StaffFormProps {
  user?: StaffUser;
  auditor: boolean;
  onClose: () => void;
}

/** A supervisor who has since been locked, or has lost the role, stays on offer to those who have them. */
function supervisorField(colleagues: Answer<'/api/colleagues'>['items'], user?: StaffUser) {
  const supervisors = colleagues.filter(
    ({ id, roles }) => roles.includes('Supervisor') && id !== user?.id && id !== user?.supervisorId,
  );
  const own = user?.supervisorId
    ? [{ id: user.supervisorId, name: user.supervisorName ?? '' }]
    : [];
  return {
    supervisorId: {
      ...oneOfNamed(t('Supervisor'), [...own, ...supervisors]),
      required: false,
      hint: "Reaches this person's caseload, and reviews the records that they open with a reason.",
    },
    ...(user && {
      teamSince: {
        kind: 'date',
        label: 'On this team since',
        past: true,
        hint: [
          t('Only to correct past reports. Otherwise a change of team counts from today.'),
          user.joinedTeamOn && t('On record: {{date, day}}.', { date: user.joinedTeamOn }),
        ].join(' '),
      },
    }),
  } as const satisfies Fields;
}

export function StaffForm({ user, auditor, onClose }: StaffFormProps) {
  const params = { path: { id: user?.id ?? '' } };
  const [goTo, today] = [useGoTo(), useToday()];
  const { name, username, email } = staffUserFields;
  const title = user
    ? t('Edit staff user')
    : auditor
      ? t('Invite an auditor')
      : t('Invite a staff user');
  return (
    <Sheet title={title} onClose={onClose}>
      <Loaded query={useRead('/api/colleagues')}>
        {({ items }) => (
          <FieldsForm
            draftName={`${auditor ? 'auditor' : 'staff'} ${user?.id}`}
            today={today}
            fields={
              (auditor
                ? { name, username, email, ...auditorFields }
                : { ...staffUserFields, ...supervisorField(items, user) }) as typeof staffUserFields
            }
            editing={
              user && { record: user, reread: () => readNow('/api/staff-users/{id}', params) }
            }
            submitLabel={user ? t('Save') : t('Send the invitation')}
            send={({ id, version, values }) => {
              const body = { ...values, ...(auditor && { roles: ['Auditor' as const] }) };
              return answer(
                user
                  ? api.PUT('/api/staff-users/{id}', { params, body: { ...body, version } })
                  : api.POST('/api/staff-users', { body: { ...body, id } }),
              );
            }}
            onSent={({ id }) => {
              announce(user ? t('Changes saved') : t('Login created'));
              if (user) onClose();
              else goTo(`${accountPaths.staffUsers}?id=${id}`, { replace: true });
            }}
            onClose={onClose}
          />
        )}
      </Loaded>
    </Sheet>
  );
}
