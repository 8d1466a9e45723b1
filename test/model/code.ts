/** What one caller's code should be. It is plain data, and knows nothing of the bridge's change records. */
export interface Code {
  packages: string[];
  classes: ModelClass[];
}

export interface ModelClass {
  name: string;
  kind: 'class' | 'trait' | 'pool';
  /** A trait has none. */
  superclass?: string;
  layout: 'FixedLayout' | 'VariableLayout' | 'WeakLayout';
  slots: Variable[];
  classSlots: Variable[];
  classVariables: Variable[];
  pools: string[];
  traits: TraitUse[];
  package: string;
  tag?: string;
  comment: string;
  methods: Method[];
}

export interface Variable {
  name: string;
  /** The class of a special slot or class variable, such as `ObservableSlot`. */
  special?: string;
}

export interface TraitUse {
  name: string;
  without?: string;
}

export interface Method {
  isClassSide: boolean;
  selector: string;
  protocol: string;
  /** Sets it apart from every other version. */
  version: number;
  /** The variable or class that it reads. */
  reads: string;
}

export const STOCK_POOL = { name: 'ChronologyConstants', variable: 'SecondsInDay' };

export const namesOf = (items: { name: string }[]) => items.map(({ name }) => name);

export const sideName = ({ name }: ModelClass, isClassSide: boolean) =>
  isClassSide ? `${name} class` : name;

export const sourceOf = ({ selector, version, reads }: Method) =>
  `${selector}\n\t"It's é😀!"\n\t^ ${version} -> ${reads}`;

export const definitionOf = ({ name, special }: Variable) => `#${name}${special ? ` => ${special}` : ''}`;

export function compositionOf({ traits }: ModelClass): string {
  return traits.map(({ name, without }) => (without ? `(${name} - {#${without}})` : name)).join(' + ');
}

export function classNamed(code: Code, name: string | undefined): ModelClass | undefined {
  return code.classes.find((each) => each.name === name);
}

export function withSuperclasses(code: Code, start: ModelClass): ModelClass[] {
  const chain: ModelClass[] = [];
  for (let next: ModelClass | undefined = start; next && !chain.includes(next);) {
    chain.push(next);
    next = classNamed(code, next.superclass);
  }
  return chain;
}

export function withSubclasses(code: Code, root: ModelClass): ModelClass[] {
  return code.classes.filter((each) => withSuperclasses(code, each).includes(root));
}

/** The class and the traits in it, at any depth. */
function withTraits(code: Code, user: ModelClass): ModelClass[] {
  const traits = user.traits.flatMap(({ name }) => classNamed(code, name) ?? []);
  return [user, ...traits.flatMap((each) => withTraits(code, each))];
}

/** The variables that a method there can read, globals aside. */
export function variablesIn(code: Code, owner: ModelClass, isClassSide: boolean): string[] {
  return withSuperclasses(code, owner).flatMap((each) => [
    ...withTraits(code, each).flatMap((part) => namesOf(isClassSide ? part.classSlots : part.slots)),
    ...namesOf(each.classVariables),
    ...each.pools.flatMap((pool) =>
      pool === STOCK_POOL.name
        ? [STOCK_POOL.variable]
        : namesOf(classNamed(code, pool)?.classVariables ?? []),
    ),
  ]);
}

/** A class's own methods, and those that its traits add. Two traits may add the same selector. */
export function allMethods(code: Code, owner: ModelClass): { method: Method; origin: ModelClass }[] {
  const borrowed = owner.traits.flatMap(({ name, without }) => {
    const trait = classNamed(code, name);
    return (trait ? allMethods(code, trait) : []).filter(
      ({ method }) => method.isClassSide || method.selector !== without,
    );
  });
  return [
    ...owner.methods.map((method) => ({ method, origin: owner })),
    ...borrowed.filter(({ method }) => !owner.methods.some((own) => isSamePlace(own, method))),
  ];
}

export function isSamePlace(a: Method, b: Method): boolean {
  return a.selector === b.selector && a.isClassSide === b.isClassSide;
}

/** Whether a method that reads this name can be compiled. A class that it reads may go later. */
export function isDeclared(code: Code, owner: ModelClass, { reads, isClassSide }: Method): boolean {
  return (
    reads === 'Object' || !!classNamed(code, reads) || variablesIn(code, owner, isClassSide).includes(reads)
  );
}

/** When a trait's method changes its protocol, Pharo also moves a method that overrides it from the same one. */
function followsTraitProtocol(code: Code, user: ModelClass): boolean {
  return withTraits(code, user)
    .slice(1)
    .flatMap(({ methods }) => methods)
    .some((method) =>
      user.methods.some((own) => isSamePlace(own, method) && own.protocol === method.protocol),
    );
}

/** Whether Pharo would take the code as it is. Edits that lead anywhere else are not made. */
export function isSound(code: Code): boolean {
  const isUnique = (items: string[]) => new Set(items).size === items.length;
  const exists = (name: string) => classNamed(code, name) !== undefined;
  return (
    isUnique(code.packages) &&
    isUnique(namesOf(code.classes)) &&
    code.classes.every((each) => {
      const chain = withSuperclasses(code, each);
      const parent = classNamed(code, each.superclass);
      const isRooted = [undefined, 'Object', 'SharedPool'].includes(chain.at(-1)?.superclass);
      const isMethodSound = (method: Method) =>
        (method.reads.startsWith('Model') || isDeclared(code, each, method)) &&
        (!method.protocol.startsWith('*') ||
          (code.packages.includes(method.protocol.slice(1)) && method.protocol !== `*${each.package}`));
      return (
        isRooted &&
        (!parent || parent.layout === 'FixedLayout' || parent.layout === each.layout) &&
        code.packages.includes(each.package) &&
        each.pools.every((pool) => pool === STOCK_POOL.name || exists(pool)) &&
        namesOf(each.traits).every(exists) &&
        isUnique(chain.flatMap((link) => [...namesOf(withTraits(code, link)), ...link.pools])) &&
        isUnique(allMethods(code, each).map(({ method }) => `${method.isClassSide} ${method.selector}`)) &&
        each.methods.every(isMethodSound) &&
        !followsTraitProtocol(code, each)
      );
    })
  );
}

/** One sorted line for each fact, as `reader.st` writes them from what Pharo itself says. */
export function factsOf(code: Code): string[] {
  const list = (variables: Variable[]) => variables.map(definitionOf).join(' ');
  const facts = code.classes.flatMap((each) => [
    [
      `${each.name} under ${each.superclass ?? 'nothing'}`,
      each.layout,
      `slots ${list(each.slots)}`,
      `class slots ${list(each.classSlots)}`,
      `variables ${each.classVariables.map(definitionOf).sort().join(' ')}`,
      `pools ${each.pools.join(' ')}`,
      `traits ${compositionOf(each).replace(/[()]/g, '')}`,
      `in ${each.package} ${each.tag ?? 'untagged'}`,
      `comment ${each.comment}`,
    ].join(', '),
    ...allMethods(code, each).map(({ method, origin }) => {
      const subject = `${sideName(each, method.isClassSide)}>>${sourceOf(method).replaceAll('\n', ' ')}`;
      if (origin !== each) return `${subject}, from ${origin.name}`;
      const home = method.protocol.startsWith('*') ? method.protocol.slice(1) : each.package;
      return `${subject}, ${method.protocol}, in ${home}, ${isDeclared(code, each, method) ? 'bound' : 'undeclared'}`;
    }),
  ]);
  return [...code.packages.map((name) => `package ${name}`), ...facts].sort();
}
