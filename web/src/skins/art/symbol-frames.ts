import { circle, rounded } from "../../shared/canvas/shapes";

/** The outlines of picture frames, on a square from -50 to 50. */
export const FRAMES = {
  notched: new Path2D("M-32-42H32Q32-32 42-32V32Q32 32 32 42H-32Q-32 32-42 32V-32Q-32-32-32-42Z"),
  hexagon: new Path2D("M0-46L41-24V24L0 46L-41 24V-24Z"),
  tile: rounded({ x: -41, y: -41, width: 82, height: 82 }, 15),
  porthole: circle(0, 0, 43),
  arch: new Path2D("M0-46C14-38 40-40 40-12V34L32 42H-32L-40 34V-12C-40-40-14-38 0-46Z"),
  octagon: new Path2D("M-25-42H25L42-25V25L25 42H-25L-42 25V-25Z"),
  pylon: new Path2D("M-43-43H43Q36-38 36-30L43 42H-43L-36-30Q-36-38-43-43Z"),
  shield: new Path2D("M0-46L14-41H42V12Q40 34 0 46Q-40 34-42 12V-41H-14Z"),
  hatch: new Path2D("M-24-42H36L42-36V24L24 42H-36L-42 36V-24Z"),
  leaf: new Path2D("M-42-42H10Q42-42 42-10V42H-10Q-42 42-42 10Z"),
};
