// Identical functions that the linker may replace, beside a strong twin and an alias.
int printf(const char *format, ...);

__attribute__((weak)) int default_timeout(int attempt, int base) {
  int delay = base << attempt;
  return delay > 1000 ? 1000 : delay;
}

__attribute__((weak)) int default_backoff(int retry, int unit) {
  int delay = unit << retry;
  return delay > 1000 ? 1000 : delay;
}

__attribute__((weak)) unsigned mix_hook(unsigned state, unsigned char byte) {
  state ^= byte;
  return state * 16777619u;
}

unsigned mix(unsigned hash, unsigned char next) {
  hash ^= next;
  return hash * 16777619u;
}

unsigned stir(unsigned hash, unsigned char next) __attribute__((alias("mix")));

__attribute__((weak)) int absent_plugin(void);

int main(void) {
  printf("%d %d\n", default_timeout(3, 10), default_backoff(9, 5));
  printf("%u %u %u\n", mix_hook(1, 'a'), mix(2, 'b'), stir(3, 'c'));
  printf("plugin: %d\n", absent_plugin ? absent_plugin() : -1);
}
