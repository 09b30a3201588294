import {
  packetParts,
  partWords,
  type PacketEntry,
  type PacketGap,
  type PacketPartRead,
} from '@hearth/contracts';
import {
  Box,
  Button,
  Card,
  formatDay,
  Inline,
  Link,
  Muted,
  Notice,
  Part,
  refreshAll,
  Rows,
  say,
  t,
  Unseen,
  withSearch,
} from '@hearth/web';
import { DownloadButton } from '@hearth/web/records';

interface LineProps {
  homeId: string;
  line: PacketGap & Partial<PacketEntry>;
  lead?: string | null;
}

function Line({ homeId, line: { title, detail, link, files = [] }, lead }: LineProps) {
  return (
    <Inline as="li" sx={{ px: 2, py: 1.25, rowGap: 0 }}>
      <Box sx={{ flex: '1 1 14rem', minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box sx={{ fontWeight: 600 }}>
          {link ? (
            <Link href={withSearch(link, { provider: homeId })}>{say(title)}</Link>
          ) : (
            say(title)
          )}
        </Box>
        <Muted>{[lead, detail && say(detail)].filter(Boolean).join(' · ')}</Muted>
      </Box>
      {files.map(({ path, name }) => (
        <DownloadButton key={path} url={path} sx={{ overflowWrap: 'anywhere' }}>
          {name ?? t('Download')}
          <Unseen> {say(title)}</Unseen>
        </DownloadButton>
      ))}
    </Inline>
  );
}

function Contents({ homeId, part: { state, entries } }: { homeId: string; part: PacketPartRead }) {
  if (state === 'left-out') return <Muted>{say(partWords[state])}</Muted>;
  if (state === 'unavailable')
    return (
      <Notice
        tone="waiting"
        action={<Button onClick={() => void refreshAll()}>{t('Try again')}</Button>}
      >
        {say(partWords[state])}
      </Notice>
    );
  if (entries.length === 0) return <Muted>{t('None in this period.')}</Muted>;
  return (
    <Card flush>
      <Rows>
        {entries.map((entry, index) => (
          <Line
            key={index}
            homeId={homeId}
            line={entry}
            lead={entry.date && formatDay(entry.date)}
          />
        ))}
      </Rows>
    </Card>
  );
}

/** What the download has of one home. */
export function HomePacket({ homeId, parts }: { homeId: string; parts: PacketPartRead[] }) {
  const gaps = parts.flatMap(({ name, state, missing }) =>
    (state === 'read' ? missing : [{ title: partWords[state] }]).map((gap) => ({ name, gap })),
  );
  return (
    <>
      <Part title={t('What is missing')}>
        {gaps.length === 0 ? (
          <Notice tone="done">{t('Nothing was found to be missing.')}</Notice>
        ) : (
          <Card flush>
            <Rows>
              {gaps.map(({ name, gap }, index) => (
                <Line key={index} homeId={homeId} line={gap} lead={t(packetParts[name].title)} />
              ))}
            </Rows>
          </Card>
        )}
      </Part>
      {parts.map((part) => (
        <Part key={part.name} title={t(packetParts[part.name].title)}>
          <Contents homeId={homeId} part={part} />
        </Part>
      ))}
    </>
  );
}
