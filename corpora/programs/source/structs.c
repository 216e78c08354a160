// Structs passed and returned by value: in one register, split over two, and in memory.
int printf(const char *format, ...);

struct point { int x, y; };
struct span { long start; double length; };
struct matrix { long cells[6]; };

int manhattan(struct point from, struct point to) { return (to.x - from.x) + (to.y - from.y); }
int taxicab(struct point here, struct point there) { return (there.x - here.x) + (there.y - here.y); }

struct span widen(struct span span, short margin) {
  span.start -= margin;
  span.length += 2 * margin;
  return span;
}

struct span pad(struct span range, short border) {
  range.start -= border;
  range.length += 2 * border;
  return range;
}

struct matrix scale(struct matrix matrix, long factor) {
  for (int cell = 0; cell < 6; cell++) matrix.cells[cell] *= factor;
  return matrix;
}

struct matrix amplify(struct matrix signal, long gain) {
  for (int cell = 0; cell < 6; cell++) signal.cells[cell] *= gain;
  return signal;
}

int main(void) {
  struct point origin = {1, 2}, corner = {10, 20};
  printf("%d %d\n", manhattan(origin, corner), taxicab(corner, origin));
  struct span wide = widen((struct span){100, 1.5}, 3), padded = pad(wide, 10);
  printf("%ld %.1f %ld %.1f\n", wide.start, wide.length, padded.start, padded.length);
  struct matrix start = {{1, 2, 3, 4, 5, 6}}, doubled = scale(start, 2), loud = amplify(doubled, 7);
  printf("%ld %ld %ld\n", start.cells[5], doubled.cells[5], loud.cells[5]);
}
