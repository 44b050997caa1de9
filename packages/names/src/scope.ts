/** A block of the output. No name in it hides, or is hidden by, another. */
export class Scope<Owner> {
  private readonly parent: Scope<Owner> | undefined;
  /** Most blocks declare nothing, and so get no maps. */
  private own: Map<string, Owner> | undefined;
  private inner: Map<string, Owner> | undefined;

  constructor(parent?: Scope<Owner>) {
    this.parent = parent;
  }

  /** What a new declaration of the name here would clash with. */
  rival(name: string): Owner | undefined {
    return this.inner?.get(name) ?? this.visible(name);
  }

  declare(name: string, owner: Owner): void {
    (this.own ??= new Map()).set(name, owner);
    this.enclose(name, owner);
  }

  private visible(name: string): Owner | undefined {
    return this.own?.get(name) ?? this.parent?.visible(name);
  }

  private enclose(name: string, owner: Owner): void {
    (this.inner ??= new Map()).set(name, owner);
    this.parent?.enclose(name, owner);
  }
}
