/**
 * Each case starts from the classes `Vessel` (label), its subclasses `Jar` (level, lid, the class variable Most, the
 * class-side count) and `Pot` (level), and `Cook` (jar), with `methods`. A method is written `Class>>source`.
 * Unless a case warns or is refused, `Cook new work` must answer the same before and after.
 */
export interface Case {
  methods: string[];
  args: object;
  /** All the methods that are new or changed afterwards. */
  gives?: string[];
  removes?: string[];
  /** Smalltalk, and what it prints afterwards. */
  prints?: [string, string];
  says?: string;
  warns?: string;
  refuses?: string;
}

const work = { className: 'Cook', selector: 'work' };
const of =
  (kind: string, defaults: object) =>
  (more: object = {}) => ({ kind, ...defaults, ...more });
const rename = of('rename-method', { className: 'Jar', selector: 'pour', newName: 'fill' });
const add = of('add-parameter', { className: 'Jar' });
const remove = of('remove-parameter', { className: 'Jar' });
const extract = of('extract-method', { ...work, newName: 'part' });
const extractTemporary = of('extract-temporary', { ...work, newName: 'it' });
const inlineTemporary = of('inline-temporary', { ...work, variable: 't' });
const inline = of('inline-method', { className: 'Cook' });
const move = of('move-method', { className: 'Cook', target: 'Jar' });
const NEXT = 'Cook>>next jar := (jar ifNil: [ 0 ]) + 1. ^ jar';

export const CASES: Record<string, Case> = {
  'rename-method: holds to a hierarchy, and follows what the receivers are': {
    methods: [
      'Vessel>>pour ^1',
      'Jar>>pour ^super pour+1',
      'Cook>>pour ^10',
      'Cook>>pot ^Pot new',
      'Cook>>work | j | j := Jar new. ^j pour + self pour + self pot pour',
    ],
    args: rename({ scope: 'hierarchy' }),
    gives: [
      'Vessel>>fill ^1',
      'Jar>>fill ^super fill+1',
      'Cook>>work | j | j := Jar new. ^j fill + self pour + self pot fill',
    ],
    removes: ['Jar>>pour', 'Vessel>>pour'],
  },
  'rename-method: names the sends that it could not attribute': {
    methods: ['Jar>>pour ^1', 'Cook>>pour ^2', 'Cook>>use: it ^it pour', 'Cook>>tip: aJar ^aJar pour'],
    args: rename({ scope: 'hierarchy' }),
    warns: 'could not be attributed to a class, and keep the old name: Cook>>use:.',
    gives: ['Jar>>fill ^1', 'Cook>>tip: aJar ^aJar fill'],
    removes: ['Jar>>pour'],
  },
  'rename-method: takes in the siblings that a superclass sends it to': {
    methods: ['Vessel>>use ^self pour', 'Jar>>pour ^1', 'Pot>>pour ^2', 'Cook>>work ^Pot new use'],
    args: rename({ scope: 'hierarchy' }),
    gives: ['Vessel>>use ^self fill', 'Jar>>fill ^1', 'Pot>>fill ^2'],
    removes: ['Jar>>pour', 'Pot>>pour'],
  },
  'rename-method: tells of unrelated classes': {
    methods: ['Jar>>pour ^1', 'Cook>>pour ^2', 'Cook>>work ^self pour'],
    args: rename(),
    says: 'unrelated classes change too: Cook>>pour',
  },
  "rename-method: leaves sends to Pharo's objects": {
    methods: ['Jar>>size ^1', "Cook>>work ^'abc' size + Jar new size"],
    args: rename({ selector: 'size', newName: 'depth' }),
    warns: 'or it overrides them: Object>>size',
    gives: ['Jar>>depth ^1', "Cook>>work ^'abc' size + Jar new depth"],
    removes: ['Jar>>size'],
  },
  'rename-method: turns a binary selector into a keyword': {
    methods: ['Jar>>+~ n level := n. ^self', 'Jar>>level ^level', 'Cook>>work ^(Jar new+~1+~2) level'],
    args: rename({ selector: '+~', newName: 'plus:' }),
    gives: ['Jar>>plus: n level := n. ^self', 'Cook>>work ^((Jar new plus: 1) plus: 2) level'],
    removes: ['Jar>>+~'],
  },
  'rename-method: follows perform:': {
    methods: ['Jar>>pour ^1', 'Cook>>work ^Jar new perform: #pour'],
    args: rename(),
    gives: ['Jar>>fill ^1', 'Cook>>work ^Jar new perform: #fill'],
    removes: ['Jar>>pour'],
  },
  'rename-method: warns of a selector that is put together': {
    methods: ['Jar>>pourOut ^1', "Cook>>work ^Jar new perform: ('pour' , 'Out') asSymbol"],
    args: rename({ selector: 'pourOut' }),
    warns: 'may make the selector pourOut from a string',
  },
  'rename-method: warns of a new override': {
    methods: ['Jar>>pour ^1', 'Vessel>>fill ^2'],
    args: rename(),
    warns: 'would override another: Vessel>>fill',
  },
  'rename-class: warns of a string': {
    methods: ["Cook>>work ^'/<id:Jar>'"],
    args: { kind: 'rename-class', className: 'Jar', newName: 'Jug' },
    warns: 'A string has the name Jar, and is left as it is in: Cook>>work',
  },
  'rename-class: changes its own methods and symbols, and no longer word': {
    methods: [
      'Jar class>>one ^Jar new',
      "Cook>>work ^{ Jar one isNil. (Smalltalk at: #Jar) == Jar. 'Jars' }",
    ],
    args: { kind: 'rename-class', className: 'Jar', newName: 'Jug' },
    gives: ['Jug class>>one ^Jug new', "Cook>>work ^{ Jug one isNil. (Smalltalk at: #Jug) == Jug. 'Jars' }"],
    removes: ['Jar class>>one'],
  },
  'rename-variable: on the class side': {
    methods: ['Jar class>>count ^count ifNil: [count := 4]', 'Cook>>work ^Jar count'],
    args: { kind: 'rename-variable', className: 'Jar class', variable: 'count', newName: 'total' },
    gives: ['Jar class>>count ^total ifNil: [total := 4]'],
  },
  'rename-variable: a class variable, named from the class side': {
    methods: ['Jar class>>most ^Most', 'Cook>>work ^Jar most'],
    args: { kind: 'rename-variable', className: 'Jar class', variable: 'Most', newName: 'Limit' },
    gives: ['Jar class>>most ^Limit'],
  },
  'rename-variable: warns of a string anywhere, once code reads variables by name': {
    methods: ["Cook>>peek: it ^it instVarNamed: 'lid'"],
    args: { kind: 'rename-variable', className: 'Jar', variable: 'lid', newName: 'cap' },
    warns: 'may name the variable, and is left as it is in: Cook>>peek:',
  },
  'rename-variable: not to the name of a temporary': {
    methods: ['Jar>>pour | depth | depth := 1. ^level'],
    args: { kind: 'rename-variable', className: 'Jar', variable: 'level', newName: 'depth' },
    refuses: 'depth already names a variable in Jar>>pour',
  },
  'add-parameter: to a unary method, with the parentheses that it needs': {
    methods: [
      'Vessel>>pour ^1',
      'Jar>>pour\n  "Why."\n  ^super pour',
      'Cook>>work ^Jar new pour + (Pot new pour; pour) abs',
    ],
    args: add({ selector: 'pour', newName: 'pour:', variable: 'speed', source: '1 max: 2' }),
    gives: [
      'Vessel>>pour: speed ^1',
      'Jar>>pour: speed\n  "Why."\n  ^super pour: speed',
      'Cook>>work ^(Jar new pour: (1 max: 2)) + (Pot new pour: (1 max: 2); pour: (1 max: 2)) abs',
    ],
    removes: ['Jar>>pour', 'Vessel>>pour'],
  },
  'add-parameter: where the new keyword is, and on a line of its own': {
    methods: [
      'Jar>>mix: a and: b ^a - b',
      'Cook>>work\n\t^Jar new\n\t\tmix: 5\n\t\tand: (Jar new mix: 2 and: 1)',
    ],
    args: add({ selector: 'mix:and:', newName: 'mix:in:and:' }),
    gives: [
      'Jar>>mix: a in: anObject and: b ^a - b',
      'Cook>>work\n\t^Jar new\n\t\tmix: 5\n\t\tin: nil\n\t\tand: (Jar new mix: 2 in: nil and: 1)',
    ],
    removes: ['Jar>>mix:and:'],
  },
  'add-parameter: warns of a symbol': {
    methods: ['Jar>>pour ^1', 'Cook>>work ^{ Jar new } collect: #pour'],
    args: add({ selector: 'pour', newName: 'pour:' }),
    warns: 'The symbol #pour may mean this method',
  },
  'add-parameter: not with a variable as its value': {
    methods: ['Jar>>pour ^1'],
    args: add({ selector: 'pour', newName: 'pour:', source: 'speed + 1' }),
    refuses: 'speed is not one',
  },
  'remove-parameter: the only one': {
    methods: ['Jar>>pour: unused ^1', 'Cook>>work ^Jar new pour: 3 + 4'],
    args: remove({ selector: 'pour:', variable: 'unused' }),
    gives: ['Jar>>pour ^1', 'Cook>>work ^Jar new pour'],
    removes: ['Jar>>pour:'],
  },
  'remove-parameter: the first of two': {
    methods: ['Jar>>mix: a stirring: b ^b', 'Cook>>work ^Jar new mix: 1   stirring:2'],
    args: remove({ selector: 'mix:stirring:', variable: 'a' }),
    gives: ['Jar>>stirring: b ^b', 'Cook>>work ^Jar new stirring:2'],
    removes: ['Jar>>mix:stirring:'],
  },
  'remove-parameter: warns of an argument that does something': {
    methods: [NEXT, 'Jar>>pour: unused ^1', 'Cook>>work Jar new pour: self next. ^jar'],
    args: remove({ selector: 'pour:', variable: 'unused' }),
    warns: 'would no longer evaluate `self next`',
  },
  'remove-parameter: not one that an override uses': {
    methods: ['Vessel>>pour: n ^n', 'Jar>>pour: unused ^1'],
    args: remove({ selector: 'pour:', variable: 'unused' }),
    refuses: 'Vessel>>pour: uses n',
  },
  'extract-method: returns where every branch does': {
    methods: ['Cook>>work\n\t| age |\n\tage := 9.\n\tage < 12 ifTrue: [ ^ 3 ] ifFalse: [ ^ 8 ]'],
    args: extract({ source: 'age < 12 ifTrue: [ ^ 3 ] ifFalse: [ ^ 8 ]', newName: 'fare:' }),
    gives: [
      'Cook>>work\n\t| age |\n\tage := 9.\n\t^ self fare: age',
      'Cook>>fare: age\n\n\tage < 12 ifTrue: [ ^ 3 ] ifFalse: [ ^ 8 ]',
    ],
  },
  'extract-method: not a return in only some cases': {
    methods: ['Cook>>work jar ifNil: [ ^1 ]. ^2'],
    args: extract({ source: 'jar ifNil: [ ^1 ]' }),
    refuses: 'returns only in some cases',
  },
  'extract-method: takes temporaries along, and answers the one that is needed': {
    methods: [
      'Cook>>work\n\t| a sum |\n\ta := 2. "two"\n\tsum := 0.\n\t#(1 2) do: [ :n |\n\t\tsum := sum + (n * a) ].\n\t^ sum',
    ],
    args: extract({ source: 'a := 2. "two" sum := 0. #(1 2) do: [ :n | sum := sum + (n * a) ].' }),
    gives: [
      'Cook>>work\n\t| sum |\n\tsum := self part.\n\t^ sum',
      'Cook>>part\n\n\t| a sum |\n\ta := 2. "two"\n\tsum := 0.\n\t#(1 2) do: [ :n |\n\t\tsum := sum + (n * a) ].\n\t^ sum',
    ],
  },
  'extract-method: an update in a loop': {
    methods: ['Cook>>work | sum | sum := 0. 1 to: 3 do: [ :n | sum := sum + n ]. ^sum'],
    args: extract({ source: 'sum := sum + n', newName: 'add:to:' }),
    gives: [
      'Cook>>work | sum | sum := 0. 1 to: 3 do: [ :n | sum := self add: sum to: n ]. ^sum',
      'Cook>>add: sum to: n\n\n\t^ sum + n',
    ],
  },
  'extract-method: the value of a block, with a string of two lines': {
    methods: ["Cook>>work\n\t^ #(1) collect: [ :n |\n\t\tn printString\n\t\t\t, 'a\n\t\tb' ]"],
    args: extract({ source: "n printString , 'a b'", newName: 'text:' }),
    gives: [
      'Cook>>work\n\t^ #(1) collect: [ :n |\n\t\tself text: n ]',
      "Cook>>text: n\n\n\t^ n printString\n\t\t, 'a\n\t\tb'",
    ],
  },
  'extract-method: warns of a block that outlives it': {
    methods: ['Cook>>work | n b | n := 1. b := [ n ]. n := 2. ^b value'],
    args: extract({ source: '[ n ]', newName: 'part:' }),
    warns: 'shares n',
  },
  'extract-method: warns of blocks that share a variable between rounds': {
    methods: ['Cook>>work | x | ^(#(1 2) collect: [ :n | x := n. [ x ] ]) collect: #value'],
    args: extract({ source: 'x := n. [ x ]', newName: 'part:' }),
    warns: 'shares x',
  },
  'extract-method: not what speaks of its own method': {
    methods: ['Cook>>work self subclassResponsibility'],
    args: extract({ source: 'self subclassResponsibility' }),
    refuses: 'would mean something else in another method',
  },
  'extract-method: not two results': {
    methods: ['Cook>>work | a b | a := 1. b := 2. ^a + b'],
    args: extract({ source: 'a := 1. b := 2' }),
    refuses: 'sets both a and b',
  },
  'extract-method: not what only looks like an expression': {
    methods: ['Cook>>work ^1 + 2 * 3'],
    args: extract({ source: '2 * 3' }),
    refuses: 'neither a whole expression',
  },
  'extract-method: not under an inherited name': {
    methods: ['Cook>>work ^1 + 2'],
    args: extract({ source: '1 + 2', newName: 'hash' }),
    refuses: 'hash is already defined',
  },
  'extract-temporary: inside the block that has it': {
    methods: ['Cook>>work\n\t^ #(1 2) collect: [ :n |\n\t\t1+(n * 2)   "why" ]'],
    args: extractTemporary({ source: 'n * 2' }),
    gives: ['Cook>>work\n\t^ #(1 2) collect: [ :n |\n\t\t| it |\n\t\tit := n * 2.\n\t\t1+it   "why" ]'],
  },
  'extract-temporary: after a lone period': {
    methods: ['Cook>>work . ^1 + 2'],
    args: extractTemporary({ source: '2' }),
    gives: ['Cook>>work | it | . it := 2. ^1 + it'],
  },
  'extract-temporary: warns of another order': {
    methods: [NEXT, 'Cook>>work ^self next - (self next * 2)'],
    args: extractTemporary({ source: 'self next * 2' }),
    warns: 'evaluated before `self next`',
  },
  'extract-temporary: warns of a variable that it changes': {
    methods: [NEXT, 'Cook>>work jar := 1. ^jar + self next'],
    args: extractTemporary({ source: 'self next' }),
    warns: 'evaluated before `jar`',
  },
  'inline-temporary: with parentheses where they are needed': {
    methods: ['Cook>>work\n\t| t u |\n\tt := 1 + 2.\n\t"why"\n\tu := t.\n\t^u*t'],
    args: inlineTemporary(),
    gives: ['Cook>>work\n\t| u |\n\t"why"\n\tu := 1 + 2.\n\t^u*(1 + 2)'],
  },
  'inline-temporary: keeps a negative number apart': {
    methods: ['Cook>>work | t | t := -1. ^3-t'],
    args: inlineTemporary(),
    gives: ['Cook>>work ^3- -1'],
  },
  'inline-temporary: warns of a second evaluation': {
    methods: ['Cook>>work | t | t := OrderedCollection new. t add: 1. ^t'],
    args: inlineTemporary(),
    warns: 'in 2 places instead of one',
  },
  'inline-temporary: warns of a value that has changed by then': {
    methods: [NEXT, 'Cook>>work | t | t := jar. self next. ^t'],
    args: inlineTemporary(),
    warns: '`jar` would be evaluated after `self next`',
  },
  'inline-temporary: not one that is assigned twice': {
    methods: ['Cook>>work | t | t := 1. t := t + 1. ^t'],
    args: inlineTemporary(),
    refuses: 'assigned 2 times',
  },
  'inline-method: an expression, in nested sends': {
    methods: [
      'Cook>>plusOne: n\n\t"Adds."\n\t^ n + 1',
      'Cook>>work ^2 * (self plusOne: (self plusOne: 3))  "why"',
    ],
    args: inline({ selector: 'plusOne:' }),
    gives: ['Cook>>work ^2 * (3 + 1 + 1)  "why"'],
    removes: ['Cook>>plusOne:'],
  },
  'inline-method: evaluates an argument once, and renames what clashes': {
    methods: [
      NEXT,
      'Cook>>square: n\n\t| t |\n\tt := n * n.\n\t"done"\n\t^ t',
      'Cook>>work\n\t| t |\n\tt := 5.\n\t^ t + (self square: self next)',
    ],
    args: inline({ selector: 'square:' }),
    gives: ['Cook>>work\n\t| t n t2 |\n\tt := 5.\n\tn := self next.\n\tt2 := n * n.\n\t"done"\n\t^ t + t2'],
    removes: ['Cook>>square:'],
  },
  'inline-method: keeps the order of arguments': {
    methods: [NEXT, 'Cook>>deduct: a from: b ^b - a', 'Cook>>work ^self deduct: self next from: self next'],
    args: inline({ selector: 'deduct:from:' }),
    gives: ['Cook>>work | a b | a := self next. b := self next. ^b - a'],
    removes: ['Cook>>deduct:from:'],
  },
  'inline-method: keeps early returns under a return': {
    methods: ['Cook>>pick jar ifNil: [ ^1 ]. ^2', 'Cook>>work ^self pick'],
    args: inline({ selector: 'pick' }),
    gives: ['Cook>>work jar ifNil: [ ^1 ]. ^2'],
    removes: ['Cook>>pick'],
  },
  'inline-method: not early returns elsewhere': {
    methods: ['Cook>>pick jar ifNil: [ ^1 ]. ^2', 'Cook>>work ^self pick + 1'],
    args: inline({ selector: 'pick' }),
    refuses: 'returns before its end',
  },
  'inline-method: not one that is overridden': {
    methods: ['Vessel>>pour ^1', 'Jar>>pour ^2', 'Vessel>>use ^self pour'],
    args: inline({ className: 'Vessel', selector: 'pour' }),
    refuses: 'may reach any of Jar>>pour, Vessel>>pour',
  },
  'inline-method: not where nil would answer otherwise': {
    methods: ['Jar>>isNil ^false', 'Cook>>open jar := Jar new', 'Cook>>work ^jar isNil'],
    args: inline({ selector: 'work', source: 'jar isNil' }),
    refuses: 'may reach any of Jar>>isNil, UndefinedObject>>isNil',
  },
  'inline-method: gives statements their own lines in a block of one line': {
    methods: [
      'Cook>>stir\n\tjar := 1.\n\tjar := jar + 1',
      'Cook>>work\n\tjar ifNil: [ self stir ].\n\t^ jar',
    ],
    args: inline({ selector: 'stir' }),
    gives: ['Cook>>work\n\tjar ifNil: [ \n\t\tjar := 1.\n\t\tjar := jar + 1 ].\n\t^ jar'],
    removes: ['Cook>>stir'],
  },
  'inline-method: keeps the method for a send that it cannot inline': {
    methods: ['Cook>>stir jar := 1', 'Cook>>work self stir. ^jar', 'Cook>>more self stir; stir'],
    args: inline({ selector: 'stir' }),
    gives: ['Cook>>work jar := 1. ^jar'],
    says: 'Cook>>stir stays. In Cook>>more: The send is part of a cascade.',
  },
  'inline-method: one send, to another object': {
    methods: ['Jar>>depth ^3', 'Jar>>twice ^self depth * 2', 'Cook>>work ^Jar new twice'],
    args: inline({ selector: 'work', source: 'Jar new twice' }),
    gives: ['Cook>>work ^Jar new depth * 2'],
  },
  'move-method: to what an instance variable holds': {
    methods: [
      'Jar>>depth ^3',
      'Cook>>initialize jar := Jar new',
      'Cook>>bonus ^1',
      'Cook>>work\n\t"Why."\n\t^jar depth + self bonus',
    ],
    args: move({ selector: 'work', variable: 'jar' }),
    gives: [
      'Cook>>work\n\n\t^ jar workFor: self',
      'Jar>>workFor: aCook\n\t"Why."\n\t^self depth + aCook bonus',
    ],
    prints: ['(Jar >> #workFor:) package name', '#Staff'],
  },
  'move-method: warns that an argument may hold anything': {
    methods: ['Cook>>tip: aJar by: n ^aJar hash + n'],
    args: move({ selector: 'tip:by:', variable: 'aJar', newName: 'tipBy:' }),
    warns: 'does not show that aJar holds an instance of Jar',
    gives: ['Cook>>tip: aJar by: n\n\n\t^ aJar tipBy: n', 'Jar>>tipBy: n ^self hash + n'],
  },
  'move-method: to a class side': {
    methods: ['Cook>>work ^6 * 7'],
    args: move({ selector: 'work', target: 'Cook class' }),
    gives: ['Cook>>work\n\n\t^ Cook work', 'Cook class>>work ^6 * 7'],
  },
  'move-method: not one that sets an instance variable': {
    methods: ['Cook>>work jar := 1'],
    args: move({ selector: 'work', target: 'Jar class' }),
    refuses: 'assigns to jar',
  },
  'extract-superclass: takes what the classes have alike': {
    methods: [
      'Jar>>fill level := 1. ^level',
      'Pot>>fill\n\tlevel := 1.\n\t^ level',
      'Jar>>kind ^1',
      'Pot>>kind ^2',
      'Cook>>work ^Pot new fill + Pot new kind',
    ],
    args: { kind: 'extract-superclass', className: 'Jar', siblings: ['Pot'], newName: 'Jug' },
    gives: ['Jug>>fill level := 1. ^level'],
    removes: ['Jar>>fill', 'Pot>>fill'],
    prints: [
      '{ Pot superclass. Jug superclass. Jug instVarNames. Jar instVarNames }',
      '{Jug. Vessel. #(#level). #(#lid)}',
    ],
  },
  'extract-superclass: leaves a method that super would then reach': {
    methods: [
      'Vessel>>kind ^0',
      'Jar>>kind ^1',
      'Pot>>kind ^1',
      'Pot>>plain ^super kind',
      'Cook>>work ^Pot new plain',
    ],
    args: { kind: 'extract-superclass', className: 'Jar', siblings: ['Pot'], newName: 'Jug' },
    gives: [],
  },
  'extract-superclass: not over strangers': {
    methods: [],
    args: { kind: 'extract-superclass', className: 'Jar', siblings: ['Cook'], newName: 'Jug' },
    refuses: 'Cook is not a direct subclass of Vessel',
  },
  'push-up: warns of what the siblings would get': {
    methods: ["Jar>>printOn: s s << 'jar'"],
    args: { kind: 'push-up', className: 'Jar', selector: 'printOn:' },
    warns: 'would get this method instead of Object>>printOn:',
  },
  'push-up: a class variable keeps its value': {
    methods: ['Jar>>most ^Most ifNil: [ Most := Object new ]', 'Cook>>work ^Jar new most identityHash'],
    args: { kind: 'push-up', className: 'Jar', variable: 'Most' },
    prints: ['Vessel classVarNames', '#(#Most)'],
  },
  'push-down: not what a subclass sends to super': {
    methods: ['Vessel>>pour ^1', 'Jar>>pour ^super pour + 1'],
    args: { kind: 'push-down', className: 'Vessel', selector: 'pour' },
    refuses: 'Jar>>pour sends it to super',
  },
  'push-down: warns if the class is used itself': {
    methods: ['Vessel>>pour ^1', 'Cook>>work ^Vessel new pour'],
    args: { kind: 'push-down', className: 'Vessel', selector: 'pour' },
    warns: 'Vessel itself would no longer have this method',
  },
  'rename-package: with its classes': {
    methods: ['Cook>>work ^Jar new isNil'],
    args: { kind: 'rename-package', package: 'Kitchen', newName: 'Galley' },
    prints: ['Jar package name', '#Galley'],
  },
  'rename-package: not to one that exists': {
    methods: [],
    args: { kind: 'rename-package', package: 'Kitchen', newName: 'staff' },
    refuses: 'There is a package named Staff already',
  },
  'rename-package: not to a path': {
    methods: [],
    args: { kind: 'rename-package', package: 'Kitchen', newName: '../Galley' },
    refuses: 'not a valid name for a package',
  },
  'rename-protocol: of one side': {
    methods: ['Cook>>work  ^1', 'Cook>>rest ^2'],
    args: { kind: 'rename-protocol', className: 'Cook', protocol: 'work', newName: 'daily duties' },
    gives: [],
    prints: ['Cook protocolNames asArray', "#(#'daily duties')"],
  },
  'rename-protocol: warns of another package': {
    methods: ['Cook>>work ^1'],
    args: { kind: 'rename-protocol', className: 'Cook', protocol: 'work', newName: '*Kitchen' },
    warns: 'from the package Staff to Kitchen',
  },
  'format: keeps comments and the spelling of numbers': {
    methods: ['Cook>>work "Why." ^16r10+1'],
    args: { kind: 'format', ...work },
    gives: ['Cook>>work\n\t"Why."\n\n\t^ 16r10 + 1'],
  },
};
