// Computed goto, with label addresses in a static table and in locals, and ordinary labels.
int printf(const char *format, ...);

enum { ADD, DOUBLE, STOP };

int interpret(const unsigned char *code, int value) {
  static const void *const handlers[] = {&&add, &&twice, &&stop};
  goto *handlers[*code++];
add:
  value += *code++;
  goto *handlers[*code++];
twice:
  value *= 2;
  goto *handlers[*code++];
stop:
  return value;
}

int collatz(int number) {
  int steps = 0;
again:
  if (number == 1) return steps;
  steps++;
  goto *(number % 2 ? &&odd : &&even);
odd:
  number = 3 * number + 1;
  goto again;
even:
  number /= 2;
  goto again;
}

int hailstone(int height) {
  int steps = 0;
again:
  if (height == 1) return steps;
  steps++;
  goto *(height % 2 ? &&odd : &&even);
odd:
  height = 3 * height + 1;
  goto again;
even:
  height /= 2;
  goto again;
}

int main(void) {
  const unsigned char program[] = {ADD, 5, DOUBLE, ADD, 1, DOUBLE, STOP};
  printf("%d %d %d\n", interpret(program, 10), collatz(27), hailstone(97));
}
