#include "shop.h"

int book_takings, game_takings;

void log_book(int price) { printf("book %d\n", price); }
void log_game(int price) { printf("game %d\n", price); }

int main(void) {
  int books = sell_books(3, 20, true), games = sell_games(2, 60, false);
  printf("%d %d\n", books, games);
}
