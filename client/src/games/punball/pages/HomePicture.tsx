import { Scribble, StaticSheet, StrokeMark } from "../art";
import { area, smallMap, tree } from "../small-maps";

// biome-ignore format: one shape to a line
const MAP = smallMap(
  [14, 7.4],
  { t1: [3.4, 5.9], s1: [4.3, 2.9], j1: [3.2, 1], b1: [6.9, 6.6], T1: [11.2, 4.7], S1: [9.6, 2.7], T2: [12.9, 3.6] },
  [
    area("water", 6.6, 0, 8.6, 0, 8.2, 2, 8.5, 4, 8.1, 6, 8.3, 7.4, 5.4, 7.4, 5.9, 5.6, 6.4, 4, 6.2, 2),
    area("bridge", 5.7, 2.2, 8.9, 2.2, 8.9, 3.5, 5.7, 3.5),
    tree(0.9, 6.4), tree(10.2, 0.9, 0.75), tree(13, 6.4), tree(11.7, 6.8, 0.6),
  ],
  [[1.4, 3], [12.5, 1.4]],
);

export function HomePicture() {
  return (
    <StaticSheet map={MAP} over={<Scribble at={[11.2, 4.7]} radius={0.4} />}>
      <StrokeMark from={[3.4, 5.9]} to={[10.8, 4.77]} side={0} />
    </StaticSheet>
  );
}
