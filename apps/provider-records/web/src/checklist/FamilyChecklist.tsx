import { Page, t } from '@hearth/web';

export const FamilyChecklist = () => <Page title={t('Your license')}>{null}</Page>;
