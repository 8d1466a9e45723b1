import { expect, test } from 'vitest';
import { classDefinition } from '../../../src/operations/project/definition';
import { SourceFolder } from '../../../src/operations/project/source-folder';
import { splice } from '../../../src/operations/project/splice';
import { readTonelFile } from '../../../src/operations/project/tonel-file';

/** The file after its class has been given the superclass `Box`. */
function withNewSuperclass(text: string): string | undefined {
  const source = new SourceFolder('/src', () => [], { onEvent() {}, onChange() {} });
  const file = readTonelFile('/src/Shop-Core/Till.class.st', Buffer.from(text));
  source.put(file.path, file);
  const [files] = file.definitions;
  if (files?.kind !== 'class') throw new Error(file.problem?.message);
  const image = classDefinition({ ...files.state, superclass: 'Box' }, files.comment);
  return splice(source, [{ key: 'Till', files, image }], () => files)[0]?.after?.toString();
}

test.each(['\n', '\r\n'])('the fields of a class that did not change keep their spelling (%j)', (end) => {
  const fields = [
    '#name : #Till',
    '#superclass : #Object',
    `#instVars : [ 'a',${end}  'b' ]`,
    "#category : 'Shop-Core'",
  ];
  const text = `Class {${end}\t${fields.join(`,${end}\t`)}${end}}${end}`;
  expect(withNewSuperclass(text)).toBe(text.replace('#Object', '#Box'));
});

test('a class with several fields on a line is written anew', () => {
  expect(
    withNewSuperclass("Class {\n\t#name : #Till, #superclass : #Object,\n\t#category : 'Shop-Core'\n}\n"),
  ).toBe("Class {\n\t#name : #Till,\n\t#superclass : #Box,\n\t#category : #'Shop-Core'\n}\n");
});
