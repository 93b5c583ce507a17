import { Scribble, StaticSheet, StrokeMark } from "../art";
import { area, smallMap, tree } from "../small-maps";

// biome-ignore format: one shape to a line
const MAP = smallMap(
  [11, 5.7],
  { t1: [2.8, 4.7], s1: [3.4, 2.3], j1: [2.9, 0.8], b1: [5.4, 5], T1: [8.7, 3.8], S1: [7.5, 2.1], T2: [10.2, 3.7] },
  [
    area("water", 5.2, 0, 6.8, 0, 6.4, 1.6, 6.7, 3.1, 6.4, 4.6, 6.5, 5.7, 4.2, 5.7, 4.6, 4.3, 5, 3.1, 4.9, 1.6),
    area("bridge", 4.5, 1.7, 7, 1.7, 7, 2.7, 4.5, 2.7),
    tree(0.7, 5, 0.6), tree(7.8, 0.7, 0.55), tree(10.3, 5, 0.6), tree(9.2, 5.2, 0.45),
  ],
  [[1.3, 2.3], [9.7, 1.3]],
);

export function HomePicture() {
  return (
    <StaticSheet map={MAP} over={<Scribble at={[8.7, 3.8]} radius={0.3} />}>
      <StrokeMark from={[2.8, 4.7]} to={[8.3, 3.86]} side={0} />
    </StaticSheet>
  );
}
