import { Handles } from '@vscode/debugadapter';
import type { DebugProtocol } from '@vscode/debugprotocol';
import { type DebugValue, debugVariables, inspect, type Inspection, valueOf } from '../operations';
import type { Run } from './run';

const PAGE = 100;

/** A frame's variables, an object's contents, or some of its elements. */
type Container = { frame: number } | { handle: number; part?: { offset: number; count: number } };

/** The tree of variables. Each level is read from the image when it is opened. */
export class Variables {
  private readonly containers = new Handles<Container>();

  constructor(private readonly run: Run) {}

  ofFrame(frame: number): number {
    return this.containers.create({ frame });
  }

  describe({ name, className, text, handle, hasChildren }: DebugValue): DebugProtocol.Variable {
    const variablesReference = hasChildren && handle !== undefined ? this.containers.create({ handle }) : 0;
    return { name, value: text, type: className, variablesReference };
  }

  async childrenOf(reference: number): Promise<DebugProtocol.Variable[]> {
    const container = this.containers.get(reference) as Container | undefined;
    if (!container) throw new Error('This value is from an earlier debug session.');
    const { backend, session, context } = this.run.whileAlive();
    if ('frame' in container) {
      const variables = await debugVariables(backend, { session, frame: container.frame }, context);
      return variables.map((each) => ({ ...this.describe(each), evaluateName: each.name }));
    }
    const { handle, part } = container;
    if (part && part.count > PAGE) return this.partsOf(handle, part.offset, part.count);
    const page = { handle, ...(part ?? { count: PAGE }) };
    const { slots, elements, elementCount } = valueOf<Inspection>(
      await inspect(backend.image, page, context),
    );
    const all = (fields: DebugValue[]) => fields.map((each) => this.describe(each));
    if (part) return all(elements);
    return [...(elementCount > PAGE ? this.partsOf(handle, 0, elementCount) : all(elements)), ...all(slots)];
  }

  /** At most a page of groups, however many elements there are. */
  private partsOf(handle: number, first: number, total: number): DebugProtocol.Variable[] {
    let size = PAGE;
    while (size * PAGE < total) size *= PAGE;
    return Array.from({ length: Math.ceil(total / size) }, (_, index) => {
      const part = { offset: first + index * size, count: Math.min(size, total - index * size) };
      return {
        name: `[${part.offset + 1}..${part.offset + part.count}]`,
        value: '',
        presentationHint: { kind: 'virtual' },
        variablesReference: this.containers.create({ handle, part }),
      };
    });
  }
}
