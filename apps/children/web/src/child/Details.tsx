import { careFields, children, seesMedicaidNumber } from '@hearth/children-contract';
import { ageOn, EDIT_RECORDS, isFamily, MANAGE_AGENCY } from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import {
  Button,
  Card,
  Loaded,
  Part,
  t,
  useCaller,
  useCan,
  useToday,
  withSearch,
} from '@hearth/web';
import {
  Facts,
  factsOf,
  FormButton,
  OpenRequests,
  SectionDialogs,
  UpdateButton,
} from '@hearth/web/records';
import { useChildReach } from '../openings/use-child-reach';
import { ChildPage, useChild, type Child } from './ChildPage';
import { useRespiteOnly, useStay } from './current-children';

const ofCaseNames = ['tribe', 'permanencyGoal'];

function Record({ child }: { child: Child }) {
  const caller = useCaller();
  const family = isFamily(caller);
  const edits = useCan(EDIT_RECORDS);
  const sealed = useChildReach(child.id).data?.sealed;
  const seals = useCan(MANAGE_AGENCY) && !sealed;
  const stay = useStay();
  const ofCase = useRespiteOnly() ? [] : ofCaseNames;
  const facts = [
    ...(child.nickname ? factsOf(children, child, ['nickname']) : []),
    { label: t('Age'), value: ageOn(child.birthDate, useToday()) },
    ...factsOf(children, child, ['birthDate', 'gender', 'race', 'levelOfCare', ...ofCase]),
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
  const healthAndSchool = ['insurer', ...Object.keys(careFields)].filter(
    (name) =>
      !ofCaseNames.includes(name) && (name !== 'medicaidNumber' || seesMedicaidNumber(caller)),
  );
  const actions = (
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
      <Card>
        <Part title={t('Health and school')}>
          <Facts facts={factsOf(children, child, healthAndSchool)} />
        </Part>
      </Card>
      <OpenRequests section={children} />
      <SectionDialogs section={children} />
    </>
  );
}

const Content = () => <Loaded query={useChild()}>{(child) => <Record child={child} />}</Loaded>;

export const Details = () => (
  <ChildPage path={children.path}>
    <Content />
  </ChildPage>
);
