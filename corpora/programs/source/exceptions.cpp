// Exceptions through identical functions and template instances, with destructors that must run.
extern "C" int printf(const char *format, ...);

struct Overdrawn {
  int by;
};

struct Guard {
  const char *name;
  ~Guard() { printf("leave %s\n", name); }
};

int withdraw(int balance, int amount, bool strict) {
  Guard guard{"account"};
  balance -= amount;
  if (strict && balance < 0) throw Overdrawn{-balance};
  return balance;
}

int spend(int budget, int price, bool capped) {
  Guard guard{"account"};
  budget -= price;
  if (capped && budget < 0) throw Overdrawn{-budget};
  return budget;
}

template <class Currency> struct Wallet {
  int balance;
  int pay(int amount) {
    try {
      balance = withdraw(balance, amount, true);
    } catch (const Overdrawn &error) {
      printf("short by %d\n", error.by);
    }
    return balance;
  }
};

struct Euro;
struct Yen;

struct Fee {
  virtual int on(int amount) const { return amount / 50 + 1; }
};

struct Tax : Fee {
  int on(int income) const override { return income / 50 + 1; }
};

int main() {
  Wallet<Euro> euros{100};
  Wallet<Yen> yen{20};
  printf("%d\n", euros.pay(30));
  printf("%d\n", yen.pay(30));
  try {
    printf("%d\n", spend(5, 9, false));
    printf("%d\n", spend(5, 12, true));
  } catch (Overdrawn error) {
    printf("over budget by %d\n", error.by);
  }
  Tax tax;
  const Fee &fee = tax;
  printf("%d %d\n", fee.on(500), Fee{}.on(1000));
}
