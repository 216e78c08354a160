// Identical variadic functions, which an ordinary thunk cannot forward to.
#include <stdarg.h>

int printf(const char *format, ...);

static long sum_list(int count, va_list numbers) {
  long total = 0;
  while (count-- > 0) total += va_arg(numbers, int);
  return total;
}

static long add_list(int length, va_list terms) {
  long total = 0;
  while (length-- > 0) total += va_arg(terms, int);
  return total;
}

long sum(int count, ...) {
  va_list numbers;
  va_start(numbers, count);
  long total = sum_list(count, numbers);
  va_end(numbers);
  return total;
}

long add(int length, ...) {
  va_list terms;
  va_start(terms, length);
  long total = add_list(length, terms);
  va_end(terms);
  return total;
}

double scale(double factor, ...) {
  va_list rest;
  va_start(rest, factor);
  factor *= va_arg(rest, double);
  va_end(rest);
  return factor;
}

double stretch(double length, ...) {
  va_list rest;
  va_start(rest, length);
  length *= va_arg(rest, double);
  va_end(rest);
  return length;
}

int main(void) {
  printf("%ld %ld\n", sum(3, 1, 2, 3), add(8, 10, 20, 30, 40, 50, 60, 70, 80));
  printf("%.1f %.1f\n", scale(1.5, 4.0), stretch(2.5, 3.0));
}
