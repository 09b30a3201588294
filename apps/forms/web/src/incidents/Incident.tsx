import { dateIn, joinNames } from '@hearth/contracts';
import { incidentForm, type FormContext } from '@hearth/forms-contract';
import { Button, dialing, Icon, Inline, Notice, t, usePortal } from '@hearth/web';
import { mdiPhoneOutline } from '@mdi/js';
import { FormPage } from '../filling-in/FormPage';
import { usePeople } from '../filling-in/use-people';

function Phones({ hotline }: FormContext) {
  const agency = usePortal().data?.emergencyPhone;
  const phone = (label: string, number?: string) =>
    number && (
      <Button variant="outlined" href={dialing(number)} startIcon={<Icon path={mdiPhoneOutline} />}>
        <span>
          {label} <span style={{ display: 'inline-block' }}>{number}</span>
        </span>
      </Button>
    );
  return (
    <Notice tone="neutral">
      {t(
        'If anyone is in danger, call 911. Tell the agency by phone at once, and report abuse or neglect to the hotline.',
      )}
      <Inline sx={{ my: 1 }}>
        {phone(t('Agency'), agency)}
        {phone(t('Hotline'), hotline)}
      </Inline>
    </Notice>
  );
}

export function Incident() {
  const people = usePeople();
  function known(context: FormContext) {
    const { timeZone, office, members } = context;
    const today = dateIn(timeZone);
    const fosterParent = joinNames(
      members.filter(({ caregiver }) => caregiver).map(({ name }) => name),
    );
    return { ...people(context), office, fosterParent, incidentDate: today, discoveryDate: today };
  }
  return (
    <FormPage form={incidentForm} known={known} above={(context) => <Phones {...context} />} />
  );
}
