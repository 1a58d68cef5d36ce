#include "host/task_driver.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "core/net/endpoints.hpp"

namespace palestra::host {

TaskDriver::TaskDriver(ProgramSettings& programs, std::function<bool()> give_up)
    : settings_(programs), give_up_(std::move(give_up)) {}

void TaskDriver::start_programs(const games::Game& game, games::Setup& setup) {
  // Programs that are not in play are kept, which saves starting a field's programs again for each match.
  constexpr std::size_t most_kept_idle = 6;
  std::list<BotProgram> idle = std::exchange(programs_, {});
  for (games::Entrant& player : setup.players) {
    if (!net::is_command(player.url)) continue;
    const auto kept = std::find_if(idle.begin(), idle.end(), [&](const BotProgram& program) {
      return program.player().url == player.url && program.player().name == player.name;
    });
    if (kept == idle.end()) {
      programs_.emplace_back(game, setup, player, settings_);
    } else {
      programs_.splice(programs_.end(), idle, kept);
    }
    player.url = programs_.back().url().text();
  }
  const std::size_t in_play = programs_.size();
  if (std::any_of(programs_.begin(), programs_.end(), std::mem_fn(&BotProgram::missed_a_call))) hang_up();
  while (idle.size() > most_kept_idle) idle.pop_back();
  programs_.splice(programs_.end(), idle);
  std::for_each_n(programs_.begin(), in_play, [this](BotProgram& program) { program.ensure_up(give_up_); });
}

BotProgram* TaskDriver::program_at(const net::Url& url) {
  for (BotProgram& program : programs_) {
    if (program.url().port == url.port && program.url().host == url.host) return &program;
  }
  return nullptr;
}

bool TaskDriver::run(net::Task& task) {
  while (!task.over() && !give_up_()) {
    const net::Step step = task.step();
    if (step.pause_ms > 0) std::this_thread::sleep_for(std::chrono::milliseconds(step.pause_ms));
    if (step.calls.empty()) continue;
    if (BotProgram* const program = step.is_probe ? program_at(*step.calls.front().url) : nullptr) {
      hang_up();
      program->ensure_up(give_up_);
    }
    if (!client_) client_.emplace();
    std::vector<net::Reply> replies = client_->exchange(step.calls, step.timeout_ms, give_up_);
    // Replies that were not waited for must not become anybody's fault.
    if (give_up_()) return false;
    for (std::size_t i = 0; i < replies.size(); ++i) {
      if (BotProgram* const program = program_at(*step.calls[i].url)) program->explain(replies[i]);
    }
    task.answer(replies);
  }
  return task.over();
}

void TaskDriver::hang_up() {
  if (client_) client_->hang_up();
}

}  // namespace palestra::host
