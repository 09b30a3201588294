export { countyNames, findCounty, milesBetween, placeKey } from './places';
