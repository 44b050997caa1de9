/** The errors that shared code raises. */
export type Fault =
  | "syntax"
  | "outOfData"
  | "illegalArgument"
  | "overflow"
  | "outOfMemory"
  | "badSubscript"
  | "dimensionedTwice"
  | "divisionByZero"
  | "stringTooLong"
  | "undefinedFunction";

/** The values at fault. They are put into words outside the runtime, so that a bundle stays small. */
export interface Evidence {
  /** A sentence, where the cause was known before the run. */
  reason?: string;
  /** What was refused: an argument, a result, a size, a DATA item, or a file's name or number. */
  value?: number | string;
  /** What it had to lie within. */
  least?: number;
  most?: number;
  /** The code, if an ERROR statement raised it. */
  raised?: number;
  /** For an array: the subscripts given, and the lowest and highest of each dimension. */
  subscripts?: number[];
  bounds?: { lower: number; upper: number }[];
}

interface Details {
  line?: number;
  unsupported?: boolean;
  fault?: Fault;
  evidence?: Evidence;
}

/** Its message is the machine's own, and its stack leads to the BASIC line through the source map. */
export class BasicError extends Error {
  override name = "BasicError";
  /** Given only when the error belongs to another line than the one running, as bad DATA does. It replaces WebKit's own `line`. */
  readonly line: number | undefined;
  /** The host lacks something, and the message is a sentence saying what. ON ERROR never sees it. */
  readonly unsupported: boolean = false;
  /** Which common error it is, since a machine may have one message for several. */
  declare readonly fault?: Fault;
  declare readonly evidence?: Evidence;

  constructor(message: string, details?: Details) {
    super(message);
    Object.assign(this, details);
  }
}
