import type { Phone } from '@hearth/children-contract';
import { ageOn, dateIn } from '@hearth/contracts';
import {
  Card,
  dialing,
  Loaded,
  Muted,
  Page,
  Part,
  Rows,
  t,
  term,
  Typography,
  useHomeId,
  useRead,
  useUrlState,
  type Answer,
} from '@hearth/web';
import { Facts, LinkRow, TabBar } from '@hearth/web/records';
import { mdiPhoneOutline } from '@mdi/js';
import { NotHere } from '../child/NotHere';
import { AllergyWarning, BarredWarning } from './warnings';
import { POISON_HELP } from './poison-help';

const CARDS = '/api/children/providers/{providerId}/cards';
type Home = Answer<typeof CARDS>;

const CallRow = ({ name, role, phone }: Phone) => (
  <LinkRow
    href={dialing(phone)}
    title={name ?? role}
    icon={{ path: mdiPhoneOutline, tone: 'neutral' }}
  >
    {name && <Muted>{role}</Muted>}
    <Muted>{phone}</Muted>
  </LinkRow>
);

function ChildCard({ child, home }: { child: Home['items'][number]; home: Home }) {
  const phones = [
    { name: null, role: t('Emergency services'), phone: '911' },
    { name: null, role: t('Poison help'), phone: POISON_HELP },
    { name: null, role: t('On-call worker'), phone: home.onCallPhone },
    ...[home.worker ?? [], child.phones].flat().map((one) => ({ ...one, role: term(one.role) })),
  ].filter(({ phone }) => phone);
  const born = t('{{date, day}} (age {{age}})', {
    date: child.birthDate,
    age: ageOn(child.birthDate, dateIn(home.timeZone)),
  });
  return (
    <>
      <AllergyWarning allergies={child.allergies} />
      <BarredWarning barred={child.barred} />
      <Part title={t('Medication')}>
        <Card flush>
          <Rows sx={{ '& > li': { px: 2, py: 1.25 } }}>
            {child.medications.map(({ name, detail }, index) => (
              <li key={index}>
                <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
                <Muted>{detail}</Muted>
              </li>
            ))}
            {child.medications.length === 0 && <li>{t('None on record.')}</li>}
          </Rows>
        </Card>
      </Part>
      <Card>
        <Facts
          facts={[
            { label: t('Date of birth'), value: born },
            { label: t('Medicaid number'), value: child.medicaidNumber },
            { label: t('Insurer (MCO)'), value: child.insurer },
            ...(child.conditions.length > 0
              ? [{ label: t('Conditions'), value: child.conditions.map(term).join(', ') }]
              : []),
          ]}
        />
      </Card>
      <Part title={t('Who to call')}>
        <Card flush>
          <Rows>
            {phones.map((one, index) => (
              <CallRow key={index} {...one} />
            ))}
          </Rows>
        </Card>
      </Part>
    </>
  );
}

function Chosen({ home }: { home: Home }) {
  const wanted = useUrlState().search.get('child');
  // A copy on a phone can outlast a respite.
  const here = home.items.filter(({ endDate }) => !endDate || endDate >= dateIn(home.timeZone));
  const child = wanted ? here.find(({ id }) => id === wanted) : here[0];
  if (child)
    return (
      <TabBar
        label={t('Children')}
        parameter="child"
        tabs={here.map(({ id, name }) => ({ name: id, label: name }))}
        current={child.id}
      >
        <ChildCard child={child} home={home} />
      </TabBar>
    );
  return <NotHere wanted={wanted !== null} others={here.length > 0} />;
}

/** It draws from one read alone, which a phone keeps for when it has no signal. */
export function Cards() {
  const query = useRead(CARDS, { path: { providerId: useHomeId() } });
  return (
    <Page title={t('Emergency card')}>
      <Loaded query={query}>{(home) => <Chosen home={home} />}</Loaded>
    </Page>
  );
}
