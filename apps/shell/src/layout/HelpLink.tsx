import { contentPaths } from '@hearth/content-management-contract';
import { Icon, IconButton, t, useCaller } from '@hearth/web';
import { mdiHelpCircleOutline } from '@mdi/js';
import { useLocation } from 'react-router';
import { topicAt } from '../routes/route-table';

/** Leads to the section of the help page that the route table names for this screen. */
export function HelpLink() {
  const topic = topicAt(useLocation().pathname, useCaller());
  const label = topic ? t('Help with this page') : t('Help');
  return (
    <IconButton
      href={topic ? `${contentPaths.help}#${topic}` : contentPaths.help}
      aria-label={label}
      title={label}
      color="primary"
      sx={{ ml: 'auto' }}
    >
      <Icon path={mdiHelpCircleOutline} />
    </IconButton>
  );
}
