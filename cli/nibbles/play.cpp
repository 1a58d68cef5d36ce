#include "cli/nibbles/play.hpp"

#include <fmt/core.h>

#include "cli/files.hpp"
#include "cli/nibbles/http_client.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::cli {
namespace {

void refuse_person(const nibbles::Endpoint& player, const std::string& source) {
  if (!std::holds_alternative<nibbles::Person>(player.driver)) return;
  throw InputError(fmt::format("{}{} is a person, who can play only in the page. Use a URL or a built-in.",
                               source, nibbles::to_text(player.driver)));
}

void read_board_size(const std::string& text, nibbles::Rules& rules) {
  const std::size_t cross = lower_case(text).find('x');
  if (cross == std::string::npos) {
    throw InputError(fmt::format("expected WIDTHxHEIGHT, such as 30x30, found \"{}\".", printable(text)));
  }
  rules.width = static_cast<int>(read_integer(text.substr(0, cross), nibbles::min_side, nibbles::max_side));
  rules.height = static_cast<int>(read_integer(text.substr(cross + 1), nibbles::min_side, nibbles::max_side));
}

/// One answer for each seat.
std::vector<nibbles::Answer> ask_players(const nibbles::Referee& referee,
                                         std::span<const nibbles::Endpoint> players, int timeout_ms) {
  nibbles::Questions questions = referee.questions(players, timeout_ms);
  if (questions.requests.empty()) return std::move(questions.answers);

  std::vector<HttpRequest> requests;
  requests.reserve(questions.requests.size());
  for (nibbles::Questions::Request& request : questions.requests) {
    requests.push_back({request.url, request.seat, std::move(request.body)});
  }
  thread_local HttpClient client;
  const std::vector<HttpResponse> responses = client.exchange(requests, timeout_ms);
  for (std::size_t i = 0; i < responses.size(); ++i) questions.take_reply(i, responses[i].reply);
  return std::move(questions.answers);
}

}  // namespace

void add_nibbles_options(Command command, NibblesOptions& options, const std::string& label) {
  nibbles::Rules& rules = options.rules;
  command.option("--size", "WxH", label + "The board, 5 to 200 cells a side (default 30x30)",
                 [&rules](const std::string& text) { read_board_size(text, rules); });
  command.choice("--end", rules.ending, nibbles::ending_names, label + "When a game ends");
  command.integer("--timeout", options.timeout_ms, 1, nibbles::max_timeout_ms,
                  label + "Milliseconds for each answer");
  command.choice("--on-fault", rules.on_fault, nibbles::fault_policy_names,
                 label + "What becomes of a bot that is late, down or wrong");
}

nibbles::Endpoint read_snake_player(const std::string& text) {
  nibbles::Endpoint player{nibbles::parse_driver(text)};
  refuse_person(player, "");
  return player;
}

std::vector<nibbles::Endpoint> read_snake_players(const std::string& path) {
  std::vector<nibbles::Endpoint> players =
      nibbles::read_endpoints(read_file(path, nibbles::max_endpoints_bytes), path);
  for (const nibbles::Endpoint& player : players) refuse_person(player, path + ": ");
  return players;
}

nibbles::Referee play_nibbles(const NibblesOptions& options, std::span<const nibbles::Endpoint> players,
                              Seed seed) {
  nibbles::Referee referee(options.rules, nibbles::identities_of(players), seed);
  while (!referee.game().over()) referee.play(ask_players(referee, players, options.timeout_ms));
  return referee;
}

std::string describe_loss(const nibbles::Loss& loss, const nibbles::Replay& replay) {
  const auto name = [&](int seat) {
    return fmt::format("{} ({})", replay.starts[seat].id, printable(replay.players[seat].name, 40));
  };
  std::string what;
  switch (loss.cause) {
    case nibbles::Cause::wall: what = "hit the wall"; break;
    case nibbles::Cause::self: what = "ran into itself"; break;
    case nibbles::Cause::snake: what = "ran into " + name(*loss.rival); break;
    case nibbles::Cause::head_on: what = "crashed head-on with " + name(*loss.rival); break;
    case nibbles::Cause::timeout: what = "timed out"; break;
    case nibbles::Cause::unreachable: what = "could not be reached"; break;
    case nibbles::Cause::bad_answer: what = "gave a bad answer"; break;
  }
  if (!nibbles::is_fault(loss.cause)) what += fmt::format(" at ({}, {})", loss.cell.x, loss.cell.y);
  return fmt::format("{} {} on turn {}{}{}", name(loss.seat), what, loss.turn,
                     loss.detail.empty() ? "" : ": ", loss.detail);
}

}  // namespace palestra::cli
