import { type Client, quote } from './live';

interface Sample {
  superclass?: string;
  slots?: string;
  methods?: string[];
  classMethods?: string[];
}

const SAMPLE: Record<string, Sample> = {
  Purse: {
    superclass: 'Object',
    slots: '#coins',
    methods: [
      'coins: amount\r\tcoins := amount',
      'coins\r\t^ coins',
      'shareAmong: people\r\t| each |\r\teach := coins / people.\r\t^ each',
      'forever\r\t^ self forever + 1',
      'unused\r\t^ 1',
    ],
  },
};

const SAMPLE_TESTS: Record<string, Sample> = {
  PurseTest: {
    slots: '#purse',
    methods: [
      'setUp\r\tsuper setUp.\r\tpurse := Purse new coins: 6',
      'testCoins\r\tself assert: purse coins equals: 6',
      "testShare\r\t| share |\r\tshare := purse shareAmong: 2. '😀'.\r\tself assert: share equals: 4",
      "testNobody\r\tTranscript show: 'sharing'.\r\tpurse shareAmong: 0",
    ],
  },
  WildTest: {
    methods: [
      'tearDown Smalltalk at: #TornDown put: (Smalltalk at: #TornDown ifAbsent: [ 0 ]) + 1. super tearDown',
      'testHalts self halt',
      'testHangs self timeLimit: 200 milliSeconds. Semaphore new wait',
      'testLoops self timeLimit: 200 milliSeconds. [ true ] whileTrue',
      'testRecurses Purse new forever',
      "testAsks UIManager default confirm: 'Sure?'",
      'testForks [ 1 / 0 ] fork. 100 milliSeconds wait',
      'testEndsItself Processor terminateActive',
      'testZCalm self assert: true',
    ],
  },
  KindsTest: {
    methods: [
      "testSkips self skip: 'not today'",
      'testKnown <expectedFailure> self assert: false',
      'testMended <expectedFailure> self assert: true',
      'testRaises self should: [ 1 / 0 ] raise: ZeroDivide',
      "testLong self assert: (String new: 900 withAll: $a) , 'left' equals: (String new: 900 withAll: $a) , 'right'",
    ],
  },
  SharedTest: {
    methods: ['testInherited self assert: true'],
    classMethods: ['isAbstract ^ self == SharedTest'],
  },
  HeirTest: { superclass: 'SharedTest', methods: ['testOwn self assert: true'] },
  SizesTest: {
    superclass: 'ParametrizedTestCase',
    slots: '#amount',
    methods: ['amount: aNumber amount := aNumber', 'testOdd self assert: amount odd'],
    classMethods: [
      'testParameters ^ ParametrizedTestMatrix new forSelector: #amount addOptions: #(1 2 3); yourself',
    ],
  },
  Vault: {
    superclass: 'TestResource',
    methods: [
      "setUp Smalltalk at: #VaultLog put: (Smalltalk at: #VaultLog ifAbsent: [ '' ]) , 'up '",
      "tearDown Smalltalk at: #VaultLog put: (Smalltalk at: #VaultLog) , 'down '",
    ],
  },
  VaultTest: {
    methods: ['testOne Vault current', 'testTwo Vault current'],
    classMethods: ['resources ^ { Vault }'],
  },
  SlowTest: {
    methods: [
      'testA Purse new coins',
      'testB self timeLimit: 10 minutes. Semaphore new wait',
      'testC self assert: true',
    ],
    classMethods: ['resources ^ { Vault }'],
  },
  PatientTest: { methods: ['testA', 'testB', 'testC'].map((name) => `${name} 1200 milliSeconds wait`) },
};

/** Makes the packages `Sample` and `Sample-Tests`, whose tests end in every way that a test can. */
export async function defineSampleTests({ print }: Pick<Client, 'print'>): Promise<void> {
  for (const [packageName, classes] of Object.entries({ Sample: SAMPLE, 'Sample-Tests': SAMPLE_TESTS })) {
    for (const [name, sample] of Object.entries(classes)) {
      const { superclass = 'TestCase', slots = '', methods = [], classMethods = [] } = sample;
      await print(`(${superclass} << #${name} slots: { ${slots} }; package: '${packageName}') install`);
      const compile = (side: string) => (source: string) =>
        `${side} compile: ${quote(source)} classified: 'sample'`;
      await print([...methods.map(compile(name)), ...classMethods.map(compile(`${name} class`))].join('. '));
    }
  }
}
