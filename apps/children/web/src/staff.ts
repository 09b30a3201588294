// The screens that span children and homes, which a family never loads.
import type { childRoutes } from '@hearth/children-contract';
import type { Screens } from '@hearth/web';
import { EmergencyPlacement } from './emergency/EmergencyPlacement';
import { Readings } from './readings/Readings';
import { PlaceChild } from './placements/PlaceChild';
import { FindChildren } from './search/FindChildren';

export default {
  findChildren: FindChildren,
  placeChild: PlaceChild,
  emergency: EmergencyPlacement,
  readings: Readings,
} satisfies Screens<typeof childRoutes.bundles.staff>;
