export { openEditor, type Editor, type EditorOptions } from './editor';
export { canOpenEditor, projectRoot } from './programs';
