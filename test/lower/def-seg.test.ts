import { prints } from "../qbasic/support.ts";

// Its keyword is DEF, but it heads no function.
prints([
  [
    "RESUME runs a failed DEF SEG again",
    'ON ERROR GOTO mend | x = 99999 | DEF SEG = x | PRINT "ON" | END | mend: x = 0: RESUME',
    "ON\n",
  ],
  [
    "a GOSUB to a DEF SEG is one that RETURN can answer",
    'GOSUB part | PRINT "BACK" | END | part: DEF SEG | RETURN',
    "BACK\n",
  ],
]);
