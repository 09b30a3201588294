import { stateNames, type State } from '@hearth/contracts';
import { formPaths } from '@hearth/forms-contract';
import {
  holders,
  means,
  purposes,
  type RequirementTemplate,
  type RequirementValues,
} from '@hearth/provider-records-contract';
import { Button, Notice, t, term, Unseen } from '@hearth/web';

export const TEMPLATES = '/api/provider-records/requirement-templates';
export const TEMPLATE = `${TEMPLATES}/{id}` as const;
export const SAMPLE = "Sample: check it against your state's rules";

export const stateName = (state: string) => t(stateNames[state as State]);

export const titleOf = ({ state, purpose }: Pick<RequirementTemplate, 'state' | 'purpose'>) =>
  `${stateName(state)}: ${t(purposes[purpose])}`;

export const typesOf = ({ homeTypes }: Pick<RequirementTemplate, 'homeTypes'>) =>
  homeTypes.map(term).join(', ') || t('All types of home');

/** What a change that leaves the rest alone sends. */
export const bodyOf = (template: RequirementTemplate) => {
  const { version, active, sample, purpose, homeTypes, licenseMonths, requirements } = template;
  return {
    version,
    active,
    sample,
    purpose,
    homeTypes,
    licenseMonths,
    requirements,
    corrects: false,
  };
};

/** An item's settings in a line. */
export const summaryOf = ({ minAge, maxAge, needed, months, ...item }: RequirementValues) =>
  [
    item.roles.map((role) => t(role)).join(', ') || t(holders[item.belongsTo]),
    minAge !== null && t('Age {{age}} and over', { age: minAge }),
    maxAge !== null && t('Up to age {{age}}', { age: maxAge }),
    needed ? `${t(means[item.metBy])}: ${needed}` : t(means[item.metBy]),
    months && t('Months that it lasts: {{months}}', { months }),
    item.staffOnly && t('For staff alone'),
    item.personal && t('Personal'),
    item.signed && t('Each caregiver signs it'),
    item.anew && t('Asked afresh'),
  ]
    .filter(Boolean)
    .join(' · ');

export const UnpublishedForms = ({ forms }: { forms: RequirementTemplate['unpublishedForms'] }) =>
  forms.map(({ id, name }) => (
    <Notice
      key={id}
      tone="waiting"
      action={
        <Button href={`${formPaths.builder}?id=${id}`}>
          {t('Open in the builder')}
          <Unseen>: {name}</Unseen>
        </Button>
      }
    >
      {t('The form “{{name}}” is not published, so nobody can fill it in yet.', { name })}
    </Notice>
  ));
