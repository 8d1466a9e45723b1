import * as fs from 'node:fs';
import path from 'node:path';
import type { Random } from '../../../test/support/random';
import { EXTENDED, type Names } from './code';

/** Edits a source folder's Tonel files as text, as an agent does. Each edit answers what it did. */
export class FileEditor {
  constructor(
    private readonly folder: string,
    private readonly random: Random,
    private readonly names: Names,
  ) {}

  create(): void {
    this.write('../.project', `{\n\t'srcDirectory' : 'src'\n}`);
    this.write('.properties', '{\n\t#format : #tonel\n}');
    for (let count = 0; count < 2; count++) this.addPackage();
    for (let count = 0; count < 4; count++) this.addClass();
    for (let count = 0; count < 10; count++) this.setMethod();
  }

  edit(): string {
    if (this.packages().length < 2) return this.addPackage();
    if (this.classFiles().length < 3) return this.addClass();
    return this.random.pick([
      ...Array<() => string>(7).fill(() => this.setMethod()),
      () => this.removeMethod(),
      () => this.setExtension(),
      () => this.addClass(),
      () => this.redefineClass(),
      () => this.moveClass(),
      () => this.remove(this.random.pick(this.classFiles())),
      () => (this.packages().length > 3 ? this.remove(this.random.pick(this.packages())) : this.addPackage()),
      () => this.renamePackage(),
    ])();
  }

  /** Leaves a method unfinished. */
  breakFile(): { file: string; mend(): void } | undefined {
    const file = this.random.pick(this.classFiles());
    if (!file) return undefined;
    const text = this.read(file);
    this.write(
      file,
      `${text}\n{ #category : 'walking' }\n${classNameOf(file)} >> unfinished [\n\t^ (1 +\n]\n`,
    );
    return { file: path.basename(file), mend: () => this.write(file, text) };
  }

  /** Whether each file lies in the package that it names, and a class's file has only that class's methods. */
  isTidy(): boolean {
    const hasStranger = (file: string) =>
      this.read(file)
        .match(/^Walker\d+(?=( class)? >> )/gm)
        ?.some((name) => name !== classNameOf(file));
    if (this.classFiles().some(hasStranger)) return false;
    return fs.readdirSync(this.folder).every((name) => {
      if (name.startsWith('.')) return true;
      const named = this.filesOf(name).flatMap((file) => this.read(file).match(/Walk-\d+/g) ?? []);
      return this.packages().includes(name) && named.every((each) => each === name);
    });
  }

  private addPackage(): string {
    const name = this.names.next('Walk-');
    this.write(`${name}/package.st`, `Package { #name : '${name}' }\n`);
    return `add ${name}`;
  }

  private renamePackage(): string {
    const [old, name] = [this.random.pick(this.packages()), this.names.next('Walk-')];
    fs.renameSync(path.join(this.folder, old), path.join(this.folder, name));
    for (const file of this.filesOf(name)) this.write(file, renamed(this.read(file), old, name));
    return `rename ${old} to ${name}`;
  }

  private addClass(): string {
    const [name, home] = [this.names.next('Walker'), this.random.pick(this.packages())];
    this.write(`${home}/${name}.class.st`, this.definition(name, home));
    return `add ${name} to ${home}`;
  }

  private redefineClass(): string {
    const file = this.random.pick(this.classFiles());
    const methods = this.read(file).replace(/^[^]*?\n}\n/, '');
    this.write(file, this.definition(classNameOf(file), path.dirname(file)) + methods);
    return `redefine ${file}`;
  }

  private moveClass(): string {
    const [file, home] = [this.random.pick(this.classFiles()), this.random.pick(this.packages())];
    const text = renamed(this.read(file), path.dirname(file), home);
    this.remove(file);
    this.write(`${home}/${path.basename(file)}`, text);
    return `move ${file} to ${home}`;
  }

  private setMethod(): string {
    const file = this.random.pick(this.classFiles());
    return this.putMethod(file, this.chooseMethod(file), 'walking');
  }

  private setExtension(): string {
    const home = this.random.pick(this.packages());
    const file = `${home}/${EXTENDED}.extension.st`;
    if (!this.filesOf(home).includes(file)) this.write(file, `Extension { #name : '${EXTENDED}' }\n`);
    return this.putMethod(file, `${EXTENDED} >> ${this.names.next('walk')}`, `*${home}`);
  }

  private removeMethod(): string {
    const file = this.random.pick(this.classFiles());
    const heading = this.chooseMethod(file);
    this.write(file, this.read(file).replace(methodPattern(heading), ''));
    return `remove ${heading}`;
  }

  private chooseMethod(file: string): string {
    return `${classNameOf(file)}${this.random.pick(['', '', ' class'])} >> m${this.random.below(3)}`;
  }

  private putMethod(file: string, heading: string, protocol: string): string {
    const source = this.names.method(heading);
    const method = `\n{ #category : '${protocol}' }\n${source.replace('\n', ' [\n')}\n]\n`;
    const [text, pattern] = [this.read(file), methodPattern(heading)];
    this.write(file, pattern.test(text) ? text.replace(pattern, method) : text + method);
    return `write ${heading} ${source.split('^ ')[1]}`;
  }

  private definition(name: string, home: string): string {
    const parts = [
      `#name : '${name}'`,
      `#superclass : 'Object'`,
      `#instVars : [\n\t\t'${this.names.next('slot')}'\n\t]`,
      `#category : '${home}'`,
      `#package : '${home}'`,
    ];
    return `"\n${this.names.next('Comment ')}\n"\nClass {\n\t${parts.join(',\n\t')}\n}\n`;
  }

  private packages(): string[] {
    return fs.readdirSync(this.folder).filter((name) => fs.existsSync(`${this.folder}/${name}/package.st`));
  }

  private filesOf(name: string): string[] {
    return fs.readdirSync(path.join(this.folder, name)).map((file) => `${name}/${file}`);
  }

  private classFiles(): string[] {
    return this.packages().flatMap((name) => this.filesOf(name).filter((file) => file.endsWith('.class.st')));
  }

  private read(file: string): string {
    return fs.readFileSync(path.join(this.folder, file), 'utf8');
  }

  private write(file: string, text: string): void {
    fs.mkdirSync(path.dirname(path.join(this.folder, file)), { recursive: true });
    fs.writeFileSync(path.join(this.folder, file), text);
  }

  private remove(file: string): string {
    fs.rmSync(path.join(this.folder, file), { recursive: true });
    return `remove ${file}`;
  }
}

const classNameOf = (file: string) => path.basename(file, '.class.st');
const renamed = (text: string, old: string, name: string) => text.replace(RegExp(`${old}\\b`, 'g'), name);
const methodPattern = (heading: string) => RegExp(`\\n\\{ #category .*\\}\\n${heading} \\[\\n[^]*?\\n\\]\\n`);
