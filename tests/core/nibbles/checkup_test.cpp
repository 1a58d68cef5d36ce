#include "core/nibbles/checkup.hpp"

#include "tests/core/nibbles/scenes.hpp"

namespace palestra::nibbles {
namespace {

using FakeBot = std::function<net::Reply(const Question&, std::size_t request_bytes)>;

net::Reply reply_with(Direction direction) {
  return {net::Reply::Outcome::answered, 200, answer_body(direction), 1};
}

net::Reply sound_reply(const Question& question) {
  return reply_with(choose_move(Builtin::clockwise, question.board, question.seat, {}));
}

/// The names of the checks that it fails, and whether it can play all the same.
std::pair<std::string, bool> failures_of(const FakeBot& bot) {
  Checkup checkup;
  while (!checkup.done()) checkup.take(bot(read_request(checkup.request()), checkup.request().size()));
  std::string names;
  for (const Check& check : checkup.checks()) names += check.ok ? "" : std::string(check.name()) + " ";
  return {names, can_play(checkup.checks())};
}

std::pair<std::string, bool> failures_if(const std::function<bool(const Board&, std::size_t)>& fails) {
  return failures_of([&](const Question& question, std::size_t bytes) {
    return fails(question.board, bytes) ? net::Reply{net::Reply::Outcome::answered, 500}
                                        : sound_reply(question);
  });
}

}  // namespace

TEST_CASE("a sound bot passes, and the last four positions have exactly one safe move") {
  std::vector<int> safe_counts;
  const auto verdict = failures_of([&](const Question& question, std::size_t /*bytes*/) {
    safe_counts.push_back(0);
    for (const Direction direction : directions)
      safe_counts.back() += question.board.is_safe(0, direction) ? 1 : 0;
    return sound_reply(question);
  });
  CHECK(verdict == std::pair<std::string, bool>{"", true});
  CHECK(std::vector(safe_counts.end() - 4, safe_counts.end()) == std::vector(4, 1));
}

TEST_CASE("each kind of flaw fails its own check, and bad play is only advice") {
  using Expected = std::pair<std::string, bool>;
  CHECK(failures_of([](auto&&...) { return net::Reply{net::Reply::Outcome::unreachable}; }) ==
        Expected{"reachable ", false});
  CHECK(failures_if([](const Board& board, auto) { return board.turn() == 1; }) ==
        Expected{"first-turn ", false});
  CHECK(failures_if([](const Board& board, auto) { return board.turn() == 7; }) ==
        Expected{"valid-answer ", false});
  CHECK(failures_if([](const Board& board, auto) { return board.snake_count() > 9; }) ==
        Expected{"many-snakes ", true});
  CHECK(failures_if([](const Board& board, auto) { return board.width() > 30; }) ==
        Expected{"large-board large-request ", true});
  CHECK(failures_if([](auto&, std::size_t bytes) { return bytes > 100 << 10; }) ==
        Expected{"large-request ", true});
  CHECK(failures_of([](auto&&...) { return reply_with(Direction::up); }) == Expected{"safe-moves ", true});
}

}  // namespace palestra::nibbles
