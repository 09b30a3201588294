import { Page, t } from '@hearth/web';

export const StaffChecklist = () => <Page title={t('Your license')}>{null}</Page>;
