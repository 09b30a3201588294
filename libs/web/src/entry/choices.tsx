import type { LookupList, Page, Row } from '@hearth/contracts';
import Button from '@mui/material/Button';
import { useQuery } from '@tanstack/react-query';
import { use } from 'react';
import { useController } from 'react-hook-form';
import { pathQuery } from '../api/reading';
import { t, term } from '../language/translate';
import { lookupsQuery, usePortal } from '../session/agency';
import { Unseen } from '../ui/Card';
import { CheckInput, SelectInput, type Labeling, type Option } from '../ui/inputs';
import { OptionGroup } from '../ui/OptionGroup';
import { Loaded } from '../ui/states';
import { FormPlace } from './place';

export interface ControlProps extends Labeling {
  name: string;
}

interface ChoiceProps extends ControlProps {
  /** An option that is `gone` is no longer offered, but stays for the record that has it. */
  options: (Option & { gone?: boolean; formerly?: readonly string[] })[];
  as: 'select' | 'radio' | 'checkbox';
}

export function Choice({ name, options, as, ...labeling }: ChoiceProps) {
  const { ref, value, onChange } = useController<Record<string, string | string[]>>({ name }).field;
  // A draft may hold the wording that an option had when it was chosen.
  const chosen = [value].flat().map((held) => {
    const option =
      options.find((one) => one.value === held) ??
      options.find((one) => one.formerly?.includes(held));
    return option?.value ?? held;
  });
  const offered = options.filter((option) => !option.gone || chosen.includes(option.value));
  if (as === 'select') {
    const none = { value: '', label: labeling.optional ? '' : t('Choose one') };
    return (
      <SelectInput
        {...{ ...labeling, name, onChange }}
        inputRef={ref}
        value={String(chosen)}
        options={[none, ...offered]}
      />
    );
  }
  return (
    <>
      <OptionGroup
        {...{ ...labeling, chosen }}
        type={as}
        options={offered}
        inputRef={ref}
        onChange={(next) => onChange(as === 'radio' ? next[0] : next)}
      />
      {as === 'radio' && labeling.optional && value && (
        <Button sx={{ alignSelf: 'flex-start', mt: -1.5 }} onClick={() => onChange('')}>
          {t('Clear the answer')}
          <Unseen>: {labeling.label}</Unseen>
        </Button>
      )}
    </>
  );
}

/** Of its states, it offers those that the agency serves. */
export function ServedChoice({ options, ...props }: ChoiceProps) {
  return (
    <Loaded query={usePortal()}>
      {({ states }) => (
        <Choice
          {...props}
          options={options.map((one) => ({
            ...one,
            gone: !states.some((state) => state === one.value),
          }))}
        />
      )}
    </Loaded>
  );
}

export function LookupChoice({
  list,
  except,
  ...props
}: Omit<ChoiceProps, 'options'> & { list: LookupList; except?: readonly string[] }) {
  return (
    <Loaded query={useQuery(lookupsQuery)}>
      {(lookups) => (
        <Choice
          {...props}
          options={lookups[list].map(({ value, formerly, retired, group }) => ({
            value,
            formerly,
            group,
            label: term(value),
            gone: retired || except?.includes(value),
          }))}
        />
      )}
    </Loaded>
  );
}

/** The rows of a section that a field of this form can point to. */
export function useLinkedRows(section?: string) {
  const path = `${use(FormPlace)}/${section}`;
  return useQuery({
    ...pathQuery<Page<Row>>(path, { pageSize: 200 }),
    enabled: section !== undefined,
  });
}

export function RowChoice({ section, ...props }: ControlProps & { section: string }) {
  const rows = useLinkedRows(section);
  return (
    <Loaded query={rows}>
      {({ items }) => (
        <Choice
          {...props}
          as="select"
          options={items.map((row) => ({
            value: row.id,
            label: String(row['name']),
            gone: row.ended,
          }))}
        />
      )}
    </Loaded>
  );
}

export function Check({ name, label, hint, error }: ControlProps) {
  const { ref, value, onChange } = useController<Record<string, boolean>>({ name }).field;
  return (
    <CheckInput {...{ label, hint, error, onChange }} checked={value === true} inputRef={ref} />
  );
}
