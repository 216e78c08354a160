// C++20 generators, two of them identical, with variables that live across suspensions.
#include <coroutine>

extern "C" int printf(const char *format, ...);

struct Generator {
  struct promise_type {
    long current;
    Generator get_return_object() { return Generator{Handle::from_promise(*this)}; }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(long value) {
      current = value;
      return {};
    }
    void return_void() {}
    void unhandled_exception() {}
  };
  using Handle = std::coroutine_handle<promise_type>;

  explicit Generator(Handle handle) : handle(handle) {}
  Generator(const Generator &) = delete;
  ~Generator() { handle.destroy(); }

  Handle handle;
};

Generator squares(int count, bool negated) {
  for (int index = 1; index <= count; index++) {
    long square = index * index;
    co_yield negated ? -square : square;
  }
}

Generator areas(int tiles, bool sunken) {
  for (int side = 1; side <= tiles; side++) {
    long area = side * side;
    co_yield sunken ? -area : area;
  }
}

Generator fibonacci(long limit) {
  long previous = 0, next = 1;
  while (next < limit) {
    co_yield next;
    long sum = previous + next;
    previous = next;
    next = sum;
  }
}

static void print(const Generator &numbers) {
  for (numbers.handle.resume(); !numbers.handle.done(); numbers.handle.resume())
    printf(" %ld", numbers.handle.promise().current);
  printf("\n");
}

int main() {
  print(squares(4, false));
  print(areas(3, true));
  print(fibonacci(50));
}
