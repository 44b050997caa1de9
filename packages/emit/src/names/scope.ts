/** A block of the output. No name in it hides, or is hidden by, another. */
export class Scope<Owner> {
  private readonly parent: Scope<Owner> | undefined;
  private readonly own = new Map<string, Owner>();
  private readonly inner = new Map<string, Owner>();

  constructor(parent?: Scope<Owner>) {
    this.parent = parent;
  }

  /** What a new declaration of the name here would clash with. */
  rival(name: string): Owner | undefined {
    return (
      this.inner.get(name) ??
      this.chain()
        .find(({ own }) => own.has(name))
        ?.own.get(name)
    );
  }

  declare(name: string, owner: Owner): void {
    this.own.set(name, owner);
    for (const { inner } of this.chain()) inner.set(name, owner);
  }

  private chain(): Scope<Owner>[] {
    const scopes: Scope<Owner>[] = [this];
    for (const { parent } of scopes) if (parent) scopes.push(parent);
    return scopes;
  }
}
