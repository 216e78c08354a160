// One program in three modules. The two departments differ only in the globals and functions that they name.
#include <stdbool.h>

int printf(const char *format, ...);

void log_book(int price);
void log_game(int price);
int sell_books(int count, int price, bool member);
int sell_games(int copies, int cost, bool student);
extern int book_takings, game_takings;
