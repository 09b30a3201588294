import { contentFileUrl, type Published } from '@hearth/content-management-contract';
import { Button, Inline, Link, Muted, PhoneLink, RichText, t, Unseen } from '@hearth/web';
import { DownloadButton } from '@hearth/web/lists';
import { Picture } from './Picture';

function ItemActions({ item }: { item: Published }) {
  const { title, fileId, fileName, link, phone, email } = item;
  if (!(fileId ?? link ?? phone ?? email)) return null;
  return (
    <Inline>
      {fileId && (
        <DownloadButton variant="outlined" url={contentFileUrl(fileId)} name={fileName ?? title}>
          {t('Download')}
          <Unseen> {title}</Unseen>
        </DownloadButton>
      )}
      {link && (
        <Button variant="outlined" href={link}>
          {t('Open the link')}
          <Unseen> {title}</Unseen>
        </Button>
      )}
      {phone && <PhoneLink phone={phone} />}
      {email && (
        <Link href={`mailto:${email}`} sx={{ py: 1, minWidth: 0 }}>
          {email}
        </Link>
      )}
    </Inline>
  );
}

/** All of an item that stands under its title. `level` is that of the headings in its text. */
export function ItemBody({ item, level }: { item: Published; level: 2 | 3 | 4 }) {
  return (
    <>
      <Picture of={item} />
      {item.caption && <Muted>{item.caption}</Muted>}
      {item.text && <RichText html={item.text} level={level} language={item.language} />}
      <ItemActions item={item} />
    </>
  );
}
