#include "host/bot_program.hpp"

#include <algorithm>
#include <cctype>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <random>
#include <set>
#include <thread>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "core/games/protocol.hpp"
#include "core/net/endpoints.hpp"
#include "host/network.hpp"
#include "host/system_file.hpp"

namespace palestra::host {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

std::mutex ports_mutex;
std::set<int> ports_taken;

/// It lies below the ports that systems give to outgoing connections, one of which might otherwise take it
/// before the program does, or while it restarts.
int take_free_port() {
  const std::lock_guard lock(ports_mutex);
  std::random_device random;
  for (int tries = 0; tries < 1000; ++tries) {
    const int port = std::uniform_int_distribution(11'000, 32'000)(random);
    if (port_is_free(port) && ports_taken.insert(port).second) return port;
  }
  throw InputError("there is no free port for a bot's program. Give a smaller --jobs.");
}

/// The last lines that were written after `start`, indented.
std::string end_of_log(const std::string& path, std::streamoff start) {
  constexpr std::streamoff most_bytes = 1500;
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  file.seekg(std::max(start, static_cast<std::streamoff>(file.tellg()) - most_bytes));
  std::string text;
  for (std::string line; std::getline(file, line);) text += "\n    " + printable(line, 200);
  return text.empty() ? "It printed nothing." : fmt::format("Its output, in {}, ends:{}", path, text);
}

/// The connection is not kept, since an idle connection would block a server that has one thread.
games::Probe ask(games::Probe probe, const std::function<bool()>& give_up) {
  const net::Step step = probe.step();
  probe.answer(HttpClient().exchange(step.calls, step.timeout_ms, give_up));
  return probe;
}

bool is_silence(const net::Reply& reply) {
  return reply.outcome == net::Reply::Outcome::timed_out || reply.outcome == net::Reply::Outcome::unreachable;
}

}  // namespace

std::string ProgramSettings::log_of(const std::string& player) {
  const std::lock_guard lock(mutex_);
  if (const auto known = logs_.find(player); known != logs_.end()) return known->second;
  std::error_code error;
  if (log_folder.empty()) {
    log_folder = make_temporary_folder("palestra-logs-", error);
  } else {
    fs::create_directories(log_folder, error);
  }
  if (error) {
    throw InputError(
        fmt::format("{}: cannot be made: {}. Name another with --logs.", log_folder, error.message()));
  }
  std::string name = player.substr(0, 40);
  std::replace_if(
      name.begin(), name.end(), [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
  return logs_[player] = (fs::path(log_folder) / fmt::format("{}-{}.log", logs_.size() + 1, name)).string();
}

std::map<std::string, std::string> ProgramSettings::logs() const {
  const std::lock_guard lock(mutex_);
  return logs_;
}

void ProgramSettings::note(const std::string& news) {
  const std::lock_guard lock(mutex_);
  if (std::count(notes_.begin(), notes_.end(), news) == 0) notes_.push_back(news);
}

std::vector<std::string> ProgramSettings::take_notes() {
  const std::lock_guard lock(mutex_);
  const auto first = static_cast<std::ptrdiff_t>(std::exchange(notes_taken_, notes_.size()));
  return {notes_.begin() + first, notes_.end()};
}

BotProgram::BotProgram(const games::Game& game, const games::Setup& setup, const games::Entrant& player,
                       ProgramSettings& settings)
    : protocol_(*game.about().protocol), rules_(setup.rules), player_(player), settings_(settings) {
  const net::Command command = net::parse_command(player.url);
  command_ = command.text;
  url_ = net::parse_url(
      fmt::format("http://127.0.0.1{}", command.path.empty() ? protocol_.usual_path() : command.path));
  url_.port = take_free_port();
}

BotProgram::~BotProgram() {
  process_.reset();
  const std::lock_guard lock(ports_mutex);
  ports_taken.erase(url_.port);
}

void BotProgram::ensure_up(const std::function<bool()>& give_up) {
  const bool in_doubt = std::exchange(missed_a_call_, false);
  if (process_ && !process_->ending()) {
    if (!in_doubt || !is_silence(ask({protocol_, rules_.view(), url_}, give_up).reply()) || give_up()) return;
  }
  if (process_) {
    settings_.note(fmt::format("{} was restarted: {}. Its output is in {}", player_.name,
                               process_->ending().value_or("it no longer answered"),
                               settings_.log_of(player_.name)));
  }
  start(give_up);
}

void BotProgram::start(const std::function<bool()>& give_up) {
  process_.reset();
  const std::string log = settings_.log_of(player_.name);
  const std::streamoff log_start = std::max<std::streamoff>(0, std::ifstream(log, std::ios::ate).tellg());
  process_.emplace(ChildProcess::Options{command_, url_.port, log, settings_.memory_mb});

  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(settings_.start_seconds);
  std::optional<std::string> problem;
  while (!problem && !give_up()) {
    const games::Probe probe = ask({protocol_, rules_.view(), url_}, give_up);
    if (probe.verdict().health != games::Health::down) return;
    if (!is_silence(probe.reply())) {
      problem =
          fmt::format("it answers {} with {}. If it listens at another path, end the player with \" @/path\"",
                      url_.target, probe.verdict().problem);
    } else if (std::chrono::steady_clock::now() > deadline) {
      problem = fmt::format(
          "nothing answered on its port in {} s. It must listen on the port in the variable PORT; if it "
          "needs "
          "longer, raise --start-timeout",
          settings_.start_seconds);
    } else {
      problem = process_->ending(10ms);
    }
  }
  process_.reset();
  if (problem && !give_up()) throw StartFailure(player_.name, *problem + ". " + end_of_log(log, log_start));
}

void BotProgram::explain(net::Reply& reply) {
  if (!is_silence(reply) || !process_) return;
  // A process closes its sockets a moment before it is known to have ended.
  const bool first = !std::exchange(missed_a_call_, true);
  const bool hung_up = reply.outcome == net::Reply::Outcome::unreachable;
  if (const std::optional<std::string> ending = process_->ending(first && hung_up ? 500ms : 0ms)) {
    reply = {net::Reply::Outcome::unreachable, 0, *ending, reply.latency_ms};
  }
}

}  // namespace palestra::host
