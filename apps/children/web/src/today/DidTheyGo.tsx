import {
  ANSWER_KIND,
  answersTo,
  type AgendaEntry,
  type AttendanceAnswer,
} from '@hearth/children-contract';
import {
  Button,
  Failure,
  Inline,
  queueWrite,
  speak,
  Status,
  t,
  Typography,
  useAction,
  useCaller,
  useHomeId,
  useWaiting,
  withdraw,
} from '@hearth/web';
import { singleClicks } from '@hearth/web/lists';
import { useId } from 'react';
import { v4 as newId } from 'uuid';
import { attendanceTones, attendanceWords, linkTo, titleOf } from '../calendar/words';

/** Asks about an appointment of the day, since its log takes only what was attended. The answer goes through the outbox. */
export function DidTheyGo({ entry, name }: { entry: AgendaEntry; name: string }) {
  const [id, userId, homeId] = [useId(), useCaller().id, useHomeId()];
  const last = answersTo(entry, useWaiting(userId, ANSWER_KIND)).at(-1);
  const what = titleOf(entry);
  const question = t('Did {{name}} go to {{what}}?', { name, what });
  const answering = useAction({
    async mutationFn(attendance: AgendaEntry['attendance']) {
      if (!attendance && last && (await withdraw(userId, last.id))) return;
      const body: AttendanceAnswer = { date: entry.date, was: entry.attendance, attendance };
      const path = `/api/children/providers/${homeId}/children/${entry.childId}/appointments/${entry.id}/answer`;
      await queueWrite(userId, {
        ...{ id: newId(), kind: ANSWER_KIND, title: question, page: linkTo(entry) },
        request: { method: 'put', path, body },
      });
    },
    onSuccess: (_nothing, attendance) =>
      speak(attendance ? attendanceWords(attendance) : t('Undone')),
  });
  const button = (label: string, attendance: AgendaEntry['attendance']) => (
    <Button
      variant={attendance ? 'outlined' : 'text'}
      {...singleClicks}
      onClick={() => answering.mutate(attendance)}
    >
      {label}
    </Button>
  );
  return (
    <>
      <Inline role="group" aria-labelledby={id} sx={{ gap: 1 }}>
        <Typography id={id} sx={{ flex: '1 1 100%' }}>
          {entry.attendance ? what : question}
        </Typography>
        {entry.attendance ? (
          <Status tone={attendanceTones[entry.attendance]}>
            {attendanceWords(entry.attendance)}
          </Status>
        ) : (
          button(t('Yes'), 'Attended')
        )}
        {entry.attendance ? button(t('Undo'), null) : button(t('No'), 'Missed')}
      </Inline>
      {answering.error && <Failure error={answering.error} />}
    </>
  );
}
