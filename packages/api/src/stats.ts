export interface Stats {
  /** BASIC statements in the listing, REM included; IF and what follows THEN count separately. */
  statements: number;
  /** Variables in the output that exist only to steer control. */
  flags: number;
  /** Each time a BASIC statement is emitted after its first. */
  copiedStatements: number;
}
