import { quote } from '../../test/support/live';
import type { Agent } from './bench';

const ABSENT = 'absent';

/** Gives one piece of code a value. `read` is Smalltalk that answers the value that it has. */
interface Edit {
  write: string;
  read: string;
  value: string;
}

/** Edits the classes of one client, and knows what each piece of their code may be. */
export class Editor {
  acknowledged = 0;
  interrupted = 0;
  private readonly name: string;
  /** By `read`: the last acknowledged value, and then any that was written with no answer. */
  private readonly allowed = new Map<string, string[]>();

  constructor(private readonly agent: Agent) {
    this.name = `Edited${agent.index}`;
  }

  async prepare(): Promise<void> {
    await this.agent.print(`(Object << #${this.name} package: 'Edited') install`);
  }

  /** Answers the error, if the edit was not acknowledged. */
  async edit(): Promise<string | undefined> {
    const { write, read, value } = this.choose(`v${this.acknowledged + this.interrupted}`);
    const { text, isError } = await this.agent.evaluate(`${write}. 0`);
    this.allowed.set(read, isError ? [...(this.allowed.get(read) ?? [ABSENT]), value] : [value]);
    if (isError) this.interrupted++;
    else this.acknowledged++;
    return isError ? text : undefined;
  }

  /** Describes each piece of code that is not as it was acknowledged. */
  async findLosses(): Promise<string[]> {
    const pieces = [...this.allowed];
    const reads = pieces.map(([read]) => `[ ${read} ] on: Error do: [ :error | error class name ]`);
    const values = (await this.agent.print(`'|' join: { ${reads.join('. ')} }`)).slice(1, -1).split('|');
    return pieces.flatMap(([read, allowed], index) => {
      const value = values[index] ?? '';
      // Whichever way an unanswered edit went, it must stay that way.
      this.allowed.set(read, [value]);
      return allowed.includes(value) ? [] : [`${read}\nis ${value}, not ${allowed.join(' or ')}.`];
    });
  }

  private choose(version: string): Edit {
    const { name } = this;
    const { random } = this.agent;
    const side = random.pick([name, `${name} class`]);
    const selector = `method${random.below(4)}`;
    const readMethod = `${side} compiledMethodAt: #${selector} ifPresent: [ :it | it sourceCode ] ifAbsent: [ '${ABSENT}' ]`;
    const source = `${selector} "é😀!" ^ #${version}`;
    const compile = { write: `${side} compile: ${quote(source)}`, read: readMethod, value: source };
    const part = `${name}Part${random.below(2)}`;
    const readPart = `Smalltalk globals at: #${part} ifPresent: [ :it | it slotNames first ] ifAbsent: [ '${ABSENT}' ]`;
    const comment = `${name} hasComment ifTrue: [ ${name} comment ] ifFalse: [ '${ABSENT}' ]`;
    return random.pick([
      ...Array<Edit>(7).fill(compile),
      { write: `${side} removeSelector: #${selector}`, read: readMethod, value: ABSENT },
      { write: `${name} comment: '${version}'`, read: comment, value: version },
      {
        write: `(Object << #${part} slots: { #${version} }; package: 'Edited') install`,
        read: readPart,
        value: version,
      },
      {
        write: `Smalltalk globals at: #${part} ifPresent: [ :it | it removeFromSystem ]`,
        read: readPart,
        value: ABSENT,
      },
    ]);
  }
}
