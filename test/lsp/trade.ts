import { openClient } from './client';

export const shop = `"
I sell things 😀. ![a](http://127.0.0.1/a.png)
"
Class {
	#name : 'Shop',
	#superclass : 'Object',
	#instVars : [ 'stock' ],
	#classVars : [ 'Tax' ],
	#package : 'Trade'
}

{ #category : 'selling' }
Shop >> sell: item to: customer [
	"😀" stock do: [ :each |
		each pay.
		self total ]
]

{ #category : 'selling' }
Shop >> total [
	^ stock size * Tax
]

{ #category : 'making' }
Shop class >> open [
	^ self new
]
`;
export const kiosk = (body: string) => `Class { #name : 'Kiosk', #superclass : 'Shop', #package : 'Trade' }

{ #category : 'a' }
Kiosk >> run: argument [
	${body}
]
`;
export const bill =
  "Class { #name : 'Bill', #superclass : 'Model', #instVars : [ 'stock' ], #package : 'Trade' }\n{ #category : 'a' }\nBill >> total [ ^ stock + inherited ]\n";
export const files = {
  'Shop.class.st': `\ufeff${shop.replaceAll('\n', '\r\n')}`,
  'Bill.class.st': bill,
  'Kiosk.class.st': kiosk(''),
};
export const inKiosk = async (body: string) => (await openClient(files)).type('Kiosk.class.st', kiosk(body));
