export * from './check';
export * from './code-base';
export * from './code-index';
export {
  type ClassDefinition,
  type ClassEntry,
  classSideOf,
  describeClass,
  extendingPackage,
  instanceSideOf,
  isClassSide,
  type MethodEntry,
  type PackageEntry,
  type Place,
} from './entries';
export { FolderWatcher } from './folder-watcher';
export { ImageCode } from './image-code';
export { TimeSlicer } from './time-slicer';
export * from './spelling';
