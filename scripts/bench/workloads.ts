/** A listing, and the same work as a person would write it in JavaScript. Each prints one number. */
export interface Workload {
  listing: string;
  byHand(): number;
}

export const WORKLOADS: Record<string, Workload> = {
  "greatest common divisors": {
    listing: `10 FOR I=1 TO 900:FOR J=1 TO 900:A=I:B=J:GOSUB 50
20 IF A=1 THEN N=N+1
30 NEXT J,I:PRINT N:END
50 IF B=0 THEN RETURN
60 R=A-INT(A/B)*B:A=B:B=R:GOTO 50`,
    byHand() {
      let count = 0;
      for (let first = 1; first <= 900; first++) {
        for (let second = 1; second <= 900; second++) {
          let [a, b] = [first, second];
          while (b !== 0) {
            const rest = a % b;
            a = b;
            b = rest;
          }
          if (a === 1) count++;
        }
      }
      return count;
    },
  },

  "a cellular automaton": {
    listing: `10 DIM A(501),B(501):A(250)=1
20 FOR G=1 TO 8000:FOR I=1 TO 500:B(I)=0
30 IF A(I-1)+A(I)+A(I+1)=1 THEN B(I)=1
40 NEXT I:FOR I=1 TO 500:A(I)=B(I):NEXT I,G
50 FOR I=1 TO 500:N=N+A(I):NEXT:PRINT N`,
    byHand() {
      const [cells, next] = [new Array<number>(502).fill(0), new Array<number>(502).fill(0)];
      cells[250] = 1;
      for (let generation = 1; generation <= 8000; generation++) {
        for (let at = 1; at <= 500; at++) {
          next[at] = cells[at - 1] + cells[at] + cells[at + 1] === 1 ? 1 : 0;
        }
        for (let at = 1; at <= 500; at++) cells[at] = next[at];
      }
      return cells.reduce((sum, cell) => sum + cell);
    },
  },

  palindromes: {
    listing: `10 FOR I=1 TO 300000:A$=MID$(STR$(I),2):B$=""
20 FOR J=1 TO LEN(A$):B$=MID$(A$,J,1)+B$:NEXT J
30 IF A$=B$ THEN N=N+1
40 NEXT I:PRINT N`,
    byHand() {
      let count = 0;
      for (let value = 1; value <= 300_000; value++) {
        const text = String(value);
        let reversed = "";
        for (let at = 0; at < text.length; at++) reversed = text[at] + reversed;
        if (text === reversed) count++;
      }
      return count;
    },
  },

  "a pendulum, with SIN": {
    listing: `10 FOR K=1 TO 300:A=1:V=0:FOR T=1 TO 2000
20 V=V-SIN(A)*.01:B=A:A=A+V*.01
30 IF A*B<0 THEN N=N+1
40 NEXT T,K:PRINT N`,
    byHand() {
      let crossings = 0;
      for (let swing = 1; swing <= 300; swing++) {
        let [angle, speed] = [1, 0];
        for (let time = 1; time <= 2000; time++) {
          const before = angle;
          speed -= Math.sin(angle) * 0.01;
          angle += speed * 0.01;
          if (angle * before < 0) crossings++;
        }
      }
      return crossings;
    },
  },
};
