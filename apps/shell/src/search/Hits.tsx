import { joinNames, type DeskName, type SearchHit } from '@hearth/contracts';
import { Box, explain, Muted, say, Status, t, Unseen, type Answer } from '@hearth/web';
import { useEffect } from 'react';

const kinds = (): Record<SearchHit['kind'], string> => ({
  reference: t('Reference'),
  home: t('Home'),
  child: t('Child'),
  caregiver: t('Household'),
  lead: t('Lead'),
  contact: t('Contact'),
});

const holdings = (): Record<DeskName, string> => ({
  'provider-records': t('homes and caregivers'),
  children: t('children'),
  forms: t('forms, claims and leads'),
  agreements: t('agreements'),
});

interface Found {
  data?: Answer<'/api/search'>;
  error: Error | null;
  /** It is the answer to what the box holds now. */
  fresh: boolean;
}

function remarkOn({ data, error, fresh }: Found) {
  if (error) return explain(error);
  if (!data || (!fresh && data.items.length === 0)) return t('Searching…');
  if (data.unavailable.length > 0)
    return t('Not searched, since that part of the portal is not answering: {{parts}}.', {
      parts: joinNames(data.unavailable.map((name) => holdings()[name])),
    });
  if (data.items.length === 0) return t('Nothing matches');
  return data.more && t('There are more. Type more of the name or number.');
}

const panel = {
  position: 'absolute',
  top: '100%',
  left: 0,
  right: 0,
  mt: { md: 0.5 },
  bgcolor: 'background.paper',
  border: 1,
  borderColor: 'divider',
  borderRadius: { md: 1 },
  boxShadow: 3,
  overflow: 'hidden',
};

interface HitsProps {
  listId: string;
  hits: SearchHit[];
  place: number;
  /** Absent while nothing is searched for. */
  found?: Found;
  onChoose: (hit: SearchHit) => void;
}

export function Hits({ listId, hits, place, found, onChoose }: HitsProps) {
  useEffect(() => {
    document.getElementById(`${listId}-${place}`)?.scrollIntoView({ block: 'nearest' });
  }, [listId, place]);
  const remark = found && remarkOn(found);
  return (
    // A press on it leaves the focus in the box.
    <Box sx={found && panel} onMouseDown={(event) => event.preventDefault()}>
      {hits.length > 0 && (
        <Box
          component="ul"
          id={listId}
          role="listbox"
          aria-label={t('Matches')}
          tabIndex={-1}
          sx={{ m: 0, p: 0, maxHeight: 'calc(100dvh - 180px)', overflowY: 'auto' }}
        >
          {hits.map((hit, index) => (
            <Box
              component="li"
              key={hit.id}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === place}
              onClick={() => onChoose(hit)}
              sx={{
                display: 'flex',
                alignItems: 'center',
                gap: 1,
                px: 2,
                py: 1,
                cursor: 'pointer',
                '&:hover': { bgcolor: 'action.hover' },
                '&[aria-selected=true]': {
                  outline: '2px solid',
                  outlineColor: 'primary.main',
                  outlineOffset: -2,
                  borderRadius: 1,
                },
              }}
            >
              <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
                <b>{hit.title}</b>
                <Muted>{hit.details.map(say).join(' · ')}</Muted>
              </Box>
              <Status tone="neutral">{kinds()[hit.kind]}</Status>
            </Box>
          ))}
        </Box>
      )}
      <div role="status">
        {found?.fresh && hits.length > 0 && (
          <Unseen>{t('Matches: {{number}}.', { number: hits.length })}</Unseen>
        )}
        {remark && <Muted sx={{ px: 2, py: 1.25 }}>{remark}</Muted>}
      </div>
    </Box>
  );
}
