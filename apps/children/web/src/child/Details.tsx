import { childPaths, children } from '@hearth/children-contract';
import { ageOn, EDIT_RECORDS, isFamily, MANAGE_AGENCY } from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import {
  Button,
  Card,
  Icon,
  Inline,
  Loaded,
  Notice,
  Part,
  Rows,
  t,
  useCaller,
  useCan,
  useToday,
  withSearch,
} from '@hearth/web';
import {
  DownloadButton,
  Facts,
  factsOf,
  FormButton,
  LinkRow,
  OpenRequests,
  SectionDialogs,
  UpdateButton,
} from '@hearth/web/records';
import { mdiHomeSearchOutline } from '@mdi/js';
import { useChildReach } from '../openings/use-child-reach';
import { ChildPage, useChild, useTabs, type Child } from './ChildPage';
import { useChildPath, useStay } from './current-children';
import { useStanding } from './use-standing';

function Placement({ child }: { child: Child }) {
  const summary = useStanding(child.id);
  const place = `${childPaths.placeChild}?child=${child.id}`;
  const edits = useCan(EDIT_RECORDS);
  return (
    <Loaded query={summary}>
      {({ place: name, placementId, status, leftCareOn }) =>
        status === 'left' ? (
          <Notice tone="neutral">
            {t('{{name}} left care on {{date, day}}', { name: child.name, date: leftCareOn ?? '' })}
          </Notice>
        ) : (
          <Card>
            <Part title={name ? t('Placed with {{name}}', { name }) : t('No placement')}>
              <Inline>
                {edits && (
                  <Button
                    variant="outlined"
                    href={place}
                    startIcon={<Icon path={mdiHomeSearchOutline} />}
                  >
                    {name ? t('Move') : t('Homes for this child')}
                  </Button>
                )}
                {edits && name && (
                  <Button variant="outlined" href={`${place}&kind=Respite`}>
                    {t('Arrange respite')}
                  </Button>
                )}
                {edits && name && (
                  <Button
                    variant="outlined"
                    href={`${childPaths.placementHistory}?child=${child.id}&form=end&row=${placementId}`}
                  >
                    {t('End placement')}
                  </Button>
                )}
                {edits && (
                  <Button href={`${childPaths.emergency}?child=${child.id}`}>
                    {t('Emergency kinship placement')}
                  </Button>
                )}
              </Inline>
            </Part>
          </Card>
        )
      }
    </Loaded>
  );
}

const Asking = () => (
  <Inline>
    <Button variant="outlined" href={`${childPaths.respiteCare}?form=ask`}>
      {t('Ask for respite')}
    </Button>
    <Button variant="outlined" href={childPaths.homeOffers}>
      {t('Offers')}
    </Button>
  </Inline>
);

function Record({ child }: { child: Child }) {
  const family = isFamily(useCaller());
  const edits = useCan(EDIT_RECORDS);
  const sealed = useChildReach(child.id).data?.sealed;
  const seals = useCan(MANAGE_AGENCY) && !sealed;
  const stay = useStay();
  const facts = [
    { label: t('Age'), value: ageOn(child.birthDate, useToday()) },
    ...factsOf(children, child, ['birthDate', 'gender', 'race', 'levelOfCare', 'insurer']),
    { label: t('Case manager'), value: child.caseManager ?? t('Not found') },
    ...factsOf(children, child, [
      'officePhone',
      'officeAddress',
      ...(family ? [] : ['number', 'county', 'state', 'caseNumber', 'seeksAdoption']),
      ...(child.endDate ? ['endDate'] : []),
    ]),
    ...(stay
      ? [
          {
            label: t('In this home'),
            value: t(
              stay.endDate ? '{{beginDate, day}} to {{endDate, day}}' : 'From {{beginDate, day}}',
              { beginDate: stay.beginDate, endDate: stay.endDate ?? '' },
            ),
          },
        ]
      : []),
  ];
  const actions = !family && (
    <>
      {edits && (
        <FormButton opens="edit" rowId={child.id} about={child.name}>
          {t('Edit')}
        </FormButton>
      )}
      {seals && (
        <Button
          href={withSearch(accountPaths.sealedCases, {
            form: 'add',
            of: 'child',
            number: child.number,
          })}
        >
          {t('Seal')}
        </Button>
      )}
      <UpdateButton service="children" row={child} about={child.name} />
    </>
  );
  return (
    <>
      <Card>
        <Part title={child.name} actions={actions}>
          <Facts facts={facts} />
        </Part>
      </Card>
      {!family && <Placement child={child} />}
      {family && stay?.kind === 'Primary' && <Asking />}
      <Card flush>
        <Rows aria-label={t('The whole record')}>
          {useTabs()
            .slice(1)
            .map(({ title, path }) => (
              <LinkRow key={path} href={`${path}?child=${child.id}`} title={t(title)} />
            ))}
        </Rows>
      </Card>
      <OpenRequests section={children} />
      <SectionDialogs section={children} />
    </>
  );
}

const Passport = () => (
  <DownloadButton variant="contained" url={`${useChildPath()}/passport`}>
    {t('Passport (PDF)')}
  </DownloadButton>
);

const Content = () => <Loaded query={useChild()}>{(child) => <Record child={child} />}</Loaded>;

export const Details = () => (
  <ChildPage path={children.path} actions={<Passport />}>
    <Content />
  </ChildPage>
);
