export { milesBetween, placesIn, type Places } from './places';
export { loadZones } from './zones';
