// The cell of each variable, for a program in which A(n) can reach them: `a.get(G)` is G.
// prettier-ignore
export const [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z] =
  /* @__PURE__ */ Array.from({ length: 26 }, (_, index) => index + 1);
