// The screens that span children and homes, which a family never loads.
import type { childRoutes } from '@hearth/children-contract';
import type { Screens } from '@hearth/web';
import { EmergencyPlacement } from './emergency/EmergencyPlacement';
import { Offers } from './offers/Offers';
import { Openings } from './openings/Openings';
import { PlaceChild } from './placements/PlaceChild';
import { Readings } from './readings/Readings';
import { FindChildren } from './search/FindChildren';

export default {
  findChildren: FindChildren,
  placeChild: PlaceChild,
  emergency: EmergencyPlacement,
  offers: Offers,
  openings: Openings,
  readings: Readings,
} satisfies Screens<typeof childRoutes.bundles.staff>;
