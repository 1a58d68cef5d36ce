#include "core/common/hash.hpp"
#include "core/nibbles/champion/chambers.hpp"
#include "core/nibbles/champion/duel.hpp"
#include "core/nibbles/territory.hpp"
#include "tests/core/nibbles/plain_terrain.hpp"
#include "tests/core/nibbles/scenes.hpp"

namespace palestra::nibbles::champion {
namespace {

/// Rows of '.' for free, '#' for blocked and 'H' for the head.
int fillable_in(std::initializer_list<std::string_view> rows) {
  Region region{};
  Spot head = nowhere;
  int y = 0;
  for (const std::string_view row : rows) {
    for (int x = 0; x < static_cast<int>(row.size()); ++x) {
      if (row[x] != '#') region[y] |= std::uint64_t{1} << x;
      if (row[x] == 'H') head = spot_at(x, y);
    }
    ++y;
  }
  return fillable_cells(region, head);
}

int longest_path(Region& region, Spot from) {
  int longest = 0;
  region[y_of(from)] ^= std::uint64_t{1} << x_of(from);
  for (const int step : spot_steps) {
    const Spot to = from + step;
    if (x_of(to) < 0 || y_of(to) < 0 || (region[y_of(to)] >> x_of(to) & 1) == 0) continue;
    longest = std::max(longest, 1 + longest_path(region, to));
  }
  region[y_of(from)] ^= std::uint64_t{1} << x_of(from);
  return longest;
}

}  // namespace

TEST_CASE("only one chamber beyond a choke point counts, and colours must alternate") {
  CHECK(fillable_in({"..H...."}) == 4);
  CHECK(fillable_in({"H..", "...", "..."}) == 8);
  CHECK(fillable_in({".H.", "...", "..."}) == 7);
  CHECK(fillable_in({"..#H#...", "........"}) == 8);
}

TEST_CASE("no path is longer than the chambers allow") {
  Random random(3);
  for (int trial = 0; trial < 300; ++trial) {
    Region region{};
    for (int y = 0; y < 5; ++y) region[y] = (random.next() | random.next()) & 31;
    region[2] |= 4;
    REQUIRE(fillable_cells(region, spot_at(2, 2)) >= longest_path(region, spot_at(2, 2)));
  }
}

TEST_CASE("bitboards search the same tree as plain arrays, on every shape of board and every platform") {
  Random random(5);
  Hasher choices;
  int compared = 0;
  for (const Cell size : {Cell{5, 5}, {9, 6}, {32, 32}, {33, 7}, {11, 37}, {64, 64}, {70, 90}}) {
    for (const Preset preset : {Preset::classic, Preset::lagash, Preset::tron}) {
      const Rules rules{preset, size.x, size.y, Ending::last_standing};
      const std::vector players(2 + random.below(4), Builtin::random);
      const Replay replay = play_builtins(rules, players, random.below(99)).replay();
      for (int sample = 0; sample < 3; ++sample, ++compared) {
        const Board board = game_after(replay, random.below(replay.result.turns)).board();
        int seat = 0;
        while (!board.snake(seat).alive) ++seat;
        const Circumstances known{preset, rules.ending};
        const Choice fast = search(board, seat, known, 6000, weights_for(preset));
        REQUIRE(fast == search(board, seat, known, 6000, weights_for(preset), PlainTerrain::make));
        choices.add_int(fast.score * 4 + static_cast<int>(fast.move));
      }
    }
  }
  CHECK(compared == 63);
  CHECK(choices.hex() == "69e0ea3ac7cf1310");
}

TEST_CASE("a duel's outlook is the same for either seat and any vectors, and its choices on every platform") {
  Random random(6);
  Hasher choices;
  for (const Cell size : {Cell{5, 5}, {16, 16}, {17, 9}, {7, 31}, {32, 32}}) {
    for (const Preset preset : {Preset::classic, Preset::lagash, Preset::tron}) {
      const std::vector players(2, Builtin::flood);
      const Replay replay = play_builtins({preset, size.x, size.y}, players, random.below(99)).replay();
      for (int sample = 0; sample < 4; ++sample) {
        const Board board = game_after(replay, random.below(replay.result.turns)).board();
        const Outlook outlook = outlook_of(board, 0, preset);
        REQUIRE(outlook == outlook_of(board, 0, preset, Vectors::portable));
        REQUIRE(outlook.features[1] == outlook_of(board, 1, preset).features[0]);
        const auto odds_for = [&](int seat) {
          return judge_for(preset, board.area()).log_odds(measures_of(board, seat, preset));
        };
        REQUIRE(odds_for(0) == -odds_for(1));
        const Choice choice = search_duel(board, 0, {preset}, 6000, judge_for(preset, board.area()));
        const auto safe = [&](Direction way) { return board.is_safe(0, way); };
        CHECK(safe(choice.move) == std::any_of(directions.begin(), directions.end(), safe));
        choices.add_int(choice.score * 4 + static_cast<int>(choice.move));
      }
    }
  }
  CHECK(choices.hex() == "5b507e5ba136cc55");
}

TEST_CASE("a duel's outlook counts the cells on each side of a wall") {
  // The wall runs down the third column, and its head has turned to the right.
  Board board(7, 5, 6);
  board.lay_snake({2, 4}, "UUUUR");
  board.lay_snake({0, 4}, "U");
  const Outlook outlook = outlook_of(board, 0, Preset::tron);
  CHECK(!outlook.contact);
  CHECK(outlook.features[0][Feature::cells] == 20);
  CHECK(outlook.features[0][Feature::edges] == 31);
  CHECK(outlook.features[1][Feature::cells] == 9);
  CHECK(outlook.features[1][Feature::dead_ends] == 1);
}

TEST_CASE("a duel's outlook tells how long a snake must wait for a tail, beyond the end of the race") {
  // The long snake lies along the top row, and has coiled up under its eleventh cell.
  Board board(12, 4);
  board.lay_snake({0, 0}, "RRRRRRRRRRRDDLLUR");
  board.lay_snake({0, 3}, "U");
  const Outlook outlook = outlook_of(board, 0, Preset::lagash);
  const auto& [coiled, roaming] = outlook.features;
  const int released = (outlook.moves - 1) / growth_step;
  CHECK(coiled[Feature::own_wait] == 10 - released);
  CHECK(coiled[Feature::room_used] == Feature::all_room);
  CHECK(roaming[Feature::own_wait] == 0);
  CHECK(roaming[Feature::least_wait] == 0);
}

TEST_CASE("the champion sees that it has walled a rival in, and leaves alone a cell that a rival can take") {
  Board door(9, 7, 20);
  door.lay_snake({2, 6}, "UUUUU");
  door.lay_snake({0, 3}, "D");
  CHECK(search(door, 0, {Preset::tron}, 100'000, weights_for(Preset::tron)).score > 0);

  Board facing(11, 11, 3);
  facing.lay_snake({3, 5}, "R");
  facing.lay_snake({7, 5}, "L");
  CHECK(choose_move(Builtin::champion_easy, facing, 0, {Preset::tron}) != Direction::right);
}

TEST_CASE("the champion enters a pocket only if its tail will have opened it") {
  // To the left are two cells closed by its own tail; to the right is a dead end of three.
  Board board(6, 5, 16);
  board.lay_snake({0, 1}, "RRU");
  board.lay_snake({3, 4}, "RRUUULLD");
  CHECK(choose_move(Builtin::champion_easy, board, 0, {Preset::classic}) == Direction::left);
  CHECK(choose_move(Builtin::champion_easy, board, 0, {Preset::tron}) == Direction::right);
}

TEST_CASE("a snake in a corridor cannot go back for a cell that a tail frees behind it") {
  const auto cells_reached = [](int move_of_release) {
    // A dead end of five cells along the top, and a door under its second into a room of ten.
    const std::unique_ptr<Terrain> terrain = make_bitboard_terrain(10, 5);
    for (int x = 1; x <= 5; ++x) terrain->set_free(spot_at(x, 0), true);
    for (int x = 0; x < 10; ++x) terrain->set_free(spot_at(x, 2), true);
    const std::array releases{Release{move_of_release, spot_at(2, 1)}};
    return terrain->survey(spot_at(0, 0), {}, releases).cells[0];
  };
  CHECK(cells_reached(3) == 17);
  CHECK(cells_reached(4) == 6);
}

TEST_CASE("the champion beats the other built-ins in every preset, and outlasts a crowd") {
  for (const Preset preset : {Preset::classic, Preset::lagash, Preset::tron}) {
    const auto play = [&](const Rules& rules, const std::vector<Builtin>& players) {
      Referee referee(rules, std::vector<Identity>(players.size()), 1);
      while (!referee.game().over()) {
        std::vector<Answer> answers(players.size());
        for (int seat = 0; seat < referee.board().snake_count(); ++seat) {
          // A timeout of 1 ms keeps the search small.
          if (referee.board().snake(seat).alive) answers[seat] = referee.ask(players[seat], seat, 1);
        }
        referee.play(answers);
      }
      return referee.game().loss_of(0) == nullptr;
    };
    CHECK(play({preset, 12, 12}, {Builtin::champion, Builtin::flood}));
    CHECK(play({preset, 12, 12}, {Builtin::champion, Builtin::clockwise}));
    CHECK(play({preset, 14, 14, Ending::last_standing},
               {Builtin::champion, Builtin::random, Builtin::random, Builtin::random}));
  }
}

TEST_CASE("the champion stops when its host says that time is up") {
  Board board(200, 200);
  board.add_snake(1, {100, 100}, Direction::up);
  board.add_snake(2, {110, 100}, Direction::up);
  int looks = 0;
  const Choice choice = search(board, 0, {.out_of_time = [&] { return ++looks > 20; }}, INT64_MAX, {});
  CHECK(choice.depth >= 1);
  CHECK(looks < 24);
}

TEST_CASE("a served built-in tells the preset from a snake's length") {
  for (const Preset preset : {Preset::classic, Preset::lagash, Preset::tron}) {
    Referee referee({preset}, std::vector<Identity>(2), 1);
    for (int turn = 0; turn < 5; ++turn) play_builtin_turn(referee, {Builtin::clockwise, Builtin::clockwise});
    CHECK(infer_preset(referee.board(), 0) == preset);
  }
}

TEST_CASE("territory goes to whoever is first, and the turn of being shut in is found") {
  const Rules rules{Preset::tron, 7, 5};
  Replay replay{
      rules, {}, std::vector<Identity>(2), {{1, {2, 4}, Direction::up}, {2, {0, 4}, Direction::up}}};
  const Territory start = territory_of(game_after(replay, 0).board(), rules.preset);
  CHECK(start.cell_counts == std::vector{24, 4});
  CHECK(start.owners[1 * 5 + 2] == Territory::nobody);
  CHECK(start.in_contact[1]);

  for (const char* moves : {"UU", "UU", "UR", "UD", "RD", "RD"})
    replay.turns.push_back(turn_of(moves, {0, 1}));
  const Game game = game_after(replay, 6);
  REQUIRE(game.over());
  CHECK(shut_in_turn(replay, game.losses()[0]) == 4);
}

}  // namespace palestra::nibbles::champion
