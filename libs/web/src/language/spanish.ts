// A file of its own, which loads only for someone who has chosen Spanish.
export { spanish, unfill } from '@hearth/contracts/spanish';
