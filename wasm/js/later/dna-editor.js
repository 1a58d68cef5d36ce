import { createDnaView } from '../darwin/dna_view.js';

Object.assign(globalThis, { createDnaView });
