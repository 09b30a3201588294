import { Button, dialing, Icon, t, usePortal } from '@hearth/web';
import { mdiPhoneOutline } from '@mdi/js';

export function CallUs() {
  const phone = usePortal().data?.agencyPhone;
  return (
    phone && (
      <Button variant="contained" href={dialing(phone)} startIcon={<Icon path={mdiPhoneOutline} />}>
        {t('Call {{phone}}', { phone })}
      </Button>
    )
  );
}
