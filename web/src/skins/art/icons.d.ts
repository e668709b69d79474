/** Icon name → the body of a 128 × 128 SVG. Made by plugins/art.ts. */
declare module "virtual:icons" {
  /** The gradients that the drawings share, which must be in the same SVG as a body. */
  export const materials: string;
  const bodies: Record<string, string>;
  export default bodies;
}
