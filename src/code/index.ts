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
export { ImageCode, type ReadMethod, readMethod } from './image-code';
export * from './method-finder';
export { byOwnerAndName } from './method-index';
export { TimeSlicer } from './time-slicer';
export * from './spelling';
export * from './uses';
