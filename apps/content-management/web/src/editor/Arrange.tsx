import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { contentKinds, type Arranged, type KindName } from '@hearth/content-management-contract';
import { stateNames } from '@hearth/contracts';
import {
  announce,
  answer,
  Box,
  call,
  Card,
  Empty,
  Failure,
  Icon,
  IconButton,
  Loaded,
  Muted,
  pathQuery,
  refreshAll,
  Rows,
  SelectInput,
  t,
  useMutation,
  useQuery,
  useServedStates,
  useUrlState,
} from '@hearth/web';
import { Grid } from '@hearth/web/records';
import { mdiArrowDown, mdiArrowUp, mdiDragVertical } from '@mdi/js';
import { useState } from 'react';
import { Standing } from './standing';

function Row({ item, onMove }: { item: Arranged; onMove: (by: number) => void }) {
  const { id, title } = item;
  const {
    setNodeRef,
    setActivatorNodeRef,
    attributes,
    listeners,
    transform,
    transition,
    isDragging,
  } = useSortable({ id });
  return (
    <Box
      component="li"
      ref={setNodeRef}
      style={{ transform: `translateY(${transform?.y ?? 0}px)`, transition }}
      sx={{
        display: 'flex',
        alignItems: 'center',
        p: 0.5,
        position: 'relative',
        ...(isDragging && { zIndex: 1, bgcolor: 'primary.light' }),
      }}
    >
      <IconButton
        ref={setActivatorNodeRef}
        {...attributes}
        {...listeners}
        aria-label={t('Drag: {{title}}', { title })}
        sx={{ cursor: 'grab', touchAction: 'none' }}
      >
        <Icon path={mdiDragVertical} />
      </IconButton>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        {title} {item.status !== 'active' && <Standing item={item} />}
      </Box>
      <IconButton aria-label={t('Move up: {{title}}', { title })} onClick={() => onMove(-1)}>
        <Icon path={mdiArrowUp} fontSize="small" />
      </IconButton>
      <IconButton aria-label={t('Move down: {{title}}', { title })} onClick={() => onMove(1)}>
        <Icon path={mdiArrowDown} fontSize="small" />
      </IconButton>
    </Box>
  );
}

function Sortable({
  stored,
  save,
}: {
  stored: Arranged[];
  save: (ids: string[]) => Promise<unknown>;
}) {
  const saving = useMutation({
    mutationFn: (order: Arranged[]) => save(order.map(({ id }) => id)),
    // One after another, so that the last move is the one that stays.
    scope: { id: 'arranging' },
    onSuccess() {
      announce(t('The order is saved'));
      void refreshAll();
    },
  });
  const [items, setItems] = useState(stored);
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const placeOf = (id?: UniqueIdentifier) => items.findIndex((item) => item.id === id);
  function move(from: number, to: number) {
    if (to === from || !items[to]) return;
    const next = arrayMove(items, from, to);
    setItems(next);
    saving.mutate(next);
  }
  const where = (id?: UniqueIdentifier) =>
    id
      ? t('Place {{place}} of {{total}}', { place: placeOf(id) + 1, total: items.length })
      : undefined;
  const announcements: Announcements = {
    onDragStart: ({ active }) => where(active.id),
    onDragOver: ({ over }) => where(over?.id),
    onDragEnd: ({ over }) => where(over?.id),
    onDragCancel: () => t('Not moved'),
  };
  const draggable = t(
    'Press Space to pick it up, the arrow keys to move it, and Space to put it down.',
  );
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: { draggable } }}
      onDragEnd={({ active, over }) => move(placeOf(active.id), placeOf(over?.id))}
    >
      {saving.error && <Failure error={saving.error} retry={() => saving.mutate(items)} />}
      <Card flush>
        <Rows aria-label={t('Order')}>
          <SortableContext items={items} strategy={verticalListSortingStrategy}>
            {items.map((item, index) => (
              <Row key={item.id} item={item} onMove={(by) => move(index, index + by)} />
            ))}
          </SortableContext>
        </Rows>
      </Card>
    </DndContext>
  );
}

export function Arrange({ kind }: { kind: KindName }) {
  const { oneOf, change } = useUrlState();
  const states = useServedStates();
  const state = oneOf('state', states);
  const url = `/api/content-management/order/${kind}`;
  const order = useQuery({ ...pathQuery<{ items: Arranged[] }>(url, { state }), gcTime: 0 });
  return (
    <>
      {contentKinds[kind].order === 'chosen by state' && (
        <Grid sx={{ maxWidth: '24rem' }}>
          <SelectInput
            label={t('State')}
            hint={t('A state follows the usual order until you give it its own.')}
            value={state ?? ''}
            onChange={({ target }) => change({ state: target.value }, { replace: true })}
            options={[
              { value: '', label: t('The usual order') },
              ...states.map((value) => ({ value, label: t(stateNames[value]) })),
            ]}
          />
        </Grid>
      )}
      <Muted>
        {t('Drag a line by its handle, or use its arrows. Each move is saved at once.')}
      </Muted>
      <Loaded query={order}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t('Nothing to sort')}>
              {t('Use the button above to add something.')}
            </Empty>
          ) : (
            <Sortable
              key={state}
              stored={items}
              save={(ids) => answer(call('put', url, { body: { ids, state } }))}
            />
          )
        }
      </Loaded>
    </>
  );
}
