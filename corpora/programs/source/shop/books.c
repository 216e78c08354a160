#include "shop.h"

int sell_books(int count, int price, bool member) {
  if (member) price -= price / 10;
  for (int sold = 0; sold < count; sold++) {
    int charged = sold < 2 ? price : price / 2;
    log_book(charged);
    book_takings += charged;
  }
  return book_takings;
}
