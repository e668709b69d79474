/** Icon name → the body of a 128 × 128 SVG. Made by plugins/art.ts. */
declare module "virtual:icons" {
  const bodies: Record<string, string>;
  export default bodies;
}
