import { can } from '@hearth/contracts';
import {
  applicationStates,
  APPROVE_LICENSES,
  isUnderWay,
  needsSupervisor,
  purposes,
  reachedFrom,
  VERIFY_CHECKS,
  type Application,
  type ApplicationState,
  type Checklist,
  type Move,
} from '@hearth/provider-records-contract';
import {
  Card,
  formatMoment,
  Inline,
  Muted,
  Stack,
  Status,
  t,
  Typography,
  useCaller,
  type Tone,
} from '@hearth/web';
import { DownloadButton, FormButton, useOpenForm } from '@hearth/web/records';
import { useHomeParams } from '../checks/calls';
import { DecideLicense, MoveApplication } from './ApplicationForms';
import { moveLabel } from './moves';

const tones: Partial<Record<ApplicationState, Tone>> = {
  open: 'neutral',
  recommended: 'waiting',
  'on-hold': 'waiting',
  approved: 'done',
  denied: 'overdue',
};

const typed = { whiteSpace: 'pre-line', overflowWrap: 'anywhere' } as const;

function Steps({ application: { id, steps } }: { application: Application }) {
  const { place } = useHomeParams();
  return (
    <Stack component="ol" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {steps.map(({ status, at, actorName, reason, message, terms, hasFile, ...step }) => (
        <li key={step.id}>
          <Muted>
            <strong>{t(applicationStates[status])}</strong> · {actorName ?? t('The portal')},{' '}
            {formatMoment(at)}
          </Muted>
          {terms && (
            <Typography sx={typed}>
              {t('{{number}}, capacity {{capacity}}, {{beginDate, day}} to {{endDate, day}}', {
                ...terms,
              })}
            </Typography>
          )}
          {reason && <Typography sx={typed}>{reason}</Typography>}
          {message && (
            <Typography sx={typed}>{t('To the family: {{message}}', { message })}</Typography>
          )}
          {hasFile && (
            <DownloadButton url={`${place}/applications/${id}/steps/${step.id}/file`}>
              {t('License file')}
            </DownloadButton>
          )}
        </li>
      ))}
    </Stack>
  );
}

function Actions({ application, list }: Props) {
  const caller = useCaller();
  const { form, rowId, close: onClose } = useOpenForm();
  const { id, status, steps } = application;
  const approves = can(caller, APPROVE_LICENSES);
  const moves = (Object.keys(reachedFrom) as Move[]).filter(
    (to) =>
      reachedFrom[to].some((from) => from === status) && (approves || !needsSupervisor(status, to)),
  );
  const mayApprove = status === 'recommended' && approves && steps.at(-1)?.actorId !== caller.id;
  const step = list.complete && (status === 'open' ? 'recommendation' : mayApprove && 'approval');
  const opened = rowId === id && form;
  const to = moves.find((move) => move === opened);
  return (
    <>
      {isUnderWay(application) && status !== 'on-hold' && !step && (
        <Muted>
          {list.complete
            ? t('It waits for a supervisor who did not recommend it.')
            : t('A license can be recommended and approved once the list is complete.')}
        </Muted>
      )}
      <Inline sx={{ columnGap: 0.5 }}>
        {step && (
          <FormButton variant="contained" opens={step} rowId={id} sx={{ mr: 1 }}>
            {step === 'approval' ? t('Approve the license') : t('Recommend a license')}
          </FormButton>
        )}
        {moves.map((move) => (
          <FormButton key={move} opens={move} rowId={id}>
            {moveLabel(status, move)}
          </FormButton>
        ))}
      </Inline>
      {to && <MoveApplication {...{ application, to, onClose }} />}
      {step && opened === step && (
        <DecideLicense {...{ application, step, onClose }} months={list.licenseMonths ?? 12} />
      )}
    </>
  );
}

interface Props {
  application: Application;
  list: Checklist;
}

/** Only the one that is under way, or else the newest, can be acted on. */
export function ApplicationCard({ application, list }: Props) {
  const { purpose, status, dueDate } = application;
  const current = list.applications.find(isUnderWay) ?? list.applications[0];
  const acts = can(useCaller(), VERIFY_CHECKS) && current === application;
  return (
    <Card>
      <Stack spacing={1.5} useFlexGap>
        <Inline>
          <Typography variant="h2">{t(purposes[purpose])}</Typography>
          <Status tone={tones[status] ?? 'past'}>{t(applicationStates[status])}</Status>
          {dueDate && isUnderWay(application) && (
            <Muted>{t('Due {{date, day}}', { date: dueDate })}</Muted>
          )}
        </Inline>
        <Steps application={application} />
        {acts && <Actions {...{ application, list }} />}
      </Stack>
    </Card>
  );
}
