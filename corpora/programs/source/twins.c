// Identical functions with `bool`, reassigned and unused parameters, and near twins that differ in constants.
#include <stdbool.h>

int printf(const char *format, ...);

int to_cents(int amount, bool rounded) {
  int scaled = amount * 100;
  if (rounded) {
    int half = 50;
    scaled += half;
  }
  return scaled;
}

int to_percent(int ratio, bool biased) {
  int scaled = ratio * 100;
  if (biased) {
    int half = 50;
    scaled += half;
  }
  return scaled;
}

long count_down(long steps, long total, int unused) {
  while (steps > 0) {
    total += steps;
    steps -= 1;
  }
  return total;
}

long triangle(long side, long area, int ignored) {
  while (side > 0) {
    area += side;
    side -= 1;
  }
  return area;
}

static double mean(float low, double high) { return (low + high) / 2; }
static double midpoint(float left, double right) { return (left + right) / 2; }

int apples, pears;

static int weigh_apple(int count) { return count * 180; }
static int weigh_pear(int count) { return count * 165; }

int stock_apples(int crates, bool loud) {
  for (int crate = 0; crate < crates; crate++) {
    int grams = weigh_apple(crate + 12);
    apples += grams;
    if (loud) printf("crate %d: %d g\n", crate, grams);
  }
  return apples;
}

int stock_pears(int boxes, bool verbose) {
  for (int box = 0; box < boxes; box++) {
    int grams = weigh_pear(box + 12);
    pears += grams;
    if (verbose) printf("crate %d: %d g\n", box, grams);
  }
  return pears;
}

int main(void) {
  printf("%d %d\n", to_cents(3, true), to_percent(7, false));
  printf("%ld %ld\n", count_down(4, 100, 1), triangle(10, 5, 2));
  printf("%.2f %.2f\n", mean(1, 2), midpoint(-3, 8));
  int first = stock_apples(2, true), second = stock_pears(3, false);
  printf("%d %d\n", first, second);
  // C gives distinct functions distinct addresses, so merging must too.
  int (*volatile one)(int, bool) = to_cents, (*volatile other)(int, bool) = to_percent;
  printf("distinct: %d\n", one != other);
}
