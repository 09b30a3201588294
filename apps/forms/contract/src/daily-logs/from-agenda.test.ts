import { appointmentKinds, logFromAgenda } from '@hearth/children-contract';
import { fieldSchema } from '@hearth/contracts';
import { dailyLogForm } from './form';

const date = '2027-01-05';
const entry = (more) => ({ childId: 'ava', date, attendance: 'Attended', kind: 'Doctor', ...more });

test('a log gets what its child attended on its day, and nothing else', () => {
  const entries = [
    entry({ kind: 'Dental checkup', time: '09:00', who: 'Dr. Moss', outcome: 'No cavities.' }),
    entry({ kind: 'Family visit', time: '15:30', who: 'Elena', place: 'Family Center' }),
    entry({ kind: 'Family call', who: 'Grandma' }),
    entry({ attendance: 'Missed' }),
    entry({ attendance: null }),
    entry({ childId: 'noah' }),
    entry({ date: '2027-01-06' }),
  ];
  expect(logFromAgenda(entries, 'ava', date)).toEqual({
    appointments: ['Dentist'],
    appointmentNotes:
      'Dental checkup, 9:00 AM, Dr. Moss: No cavities.\nFamily visit, 3:30 PM, Elena, Family Center\nFamily call, Grandma',
    ...{ homeVisitDate: null, homeVisitWith: null },
    ...{ phoneCallDate: date, phoneCallWith: 'Grandma' },
    ...{ otherContactDate: date, otherContactWith: 'Elena' },
  });
});

test('the log takes whatever it is given, however full the day was', () => {
  const entries = appointmentKinds.flatMap((kind) =>
    [...'abc'].map((letter) => entry({ kind, who: letter.repeat(200), outcome: '🙂'.repeat(500) })),
  );
  for (const [name, value] of Object.entries(logFromAgenda(entries, 'ava', date)))
    expect(fieldSchema(dailyLogForm.fields[name]).parse(value)).toEqual(value);
});
