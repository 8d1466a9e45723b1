export type * from '../image/requests/packages';
export { type Exported, exportPackages } from './files/export';
export { type Imported, importPackages, loadFile, type PackageSelection } from './files/import';
export { newerFiles } from './files/newer';
export type { PackageReport } from './files/pair';
export { shortPath } from './files/paths';
export { loadProject, type ProjectRequest } from './files/project';
