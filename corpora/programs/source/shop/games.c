#include "shop.h"

int sell_games(int copies, int cost, bool student) {
  if (student) cost -= cost / 10;
  for (int sold = 0; sold < copies; sold++) {
    int charged = sold < 2 ? cost : cost / 2;
    log_game(charged);
    game_takings += charged;
  }
  return game_takings;
}
