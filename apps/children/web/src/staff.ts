// The screens that span children and homes, which a family never loads.
export { EmergencyPlacement } from './emergency/EmergencyPlacement';
export { PlaceChild } from './placements/PlaceChild';
export { FindChildren } from './search/FindChildren';
