import { homePaths } from '@hearth/provider-records-contract';
import { Link } from '@hearth/web';

export const HomeLink = ({ id, name }: { id: string; name: string }) => (
  <Link href={`${homePaths.checklist}?provider=${id}`} sx={{ display: 'inline-block', py: 0.5 }}>
    {name}
  </Link>
);
