// Claims once they are submitted, statements, and the work of Contract Services.
export { ClaimView } from './mileage/ClaimView';
export { Payments } from './mileage/Payments';
export { History } from './statements/History';
export { Statement } from './statements/Statement';
