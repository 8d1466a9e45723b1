export { type Exported, exportPackages } from './export';
export { type Imported, importPackages, loadFile, type PackageSelection } from './import';
export { newerFiles } from './newer';
export type { PackageReport } from './comparison';
export { shortPath } from './paths';
export { loadProject, type ProjectRequest } from './load';
export type { Side } from './agreement';
export { type Links, linksOf } from './links';
export type * from './status';
