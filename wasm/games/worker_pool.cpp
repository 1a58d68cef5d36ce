#include "wasm/games/worker_pool.hpp"

#include <algorithm>
#include <utility>

#include "wasm/browser/page.hpp"

namespace palestra::page {
namespace {

/// A Worker gets this much work ahead, so that quick matches do not wait for the page's frames.
constexpr double queued_work_ms = 150;
constexpr int max_queued_matches = 200;

/// Without Web Locks, each Worker keeps to two of the six connections that a browser opens to a server.
constexpr int most_workers_without_locks = 3;

}  // namespace

WorkerPool::WorkerPool(const games::Game& game, Done done, std::function<void(const Message&)> on_failure)
    : done_(std::move(done)), on_failure_(std::move(on_failure)), slots_(size(game)) {}

int WorkerPool::size(const games::Game& game) {
  const bool shares_connections = game.about().protocol != nullptr && !browser::facts().secure;
  // One core is left for drawing, and for bots that run on this computer.
  return std::clamp(browser::facts().cores - 1, 2, shares_connections ? most_workers_without_locks : 16);
}

bool WorkerPool::has_room() const {
  const auto depth =
      static_cast<std::size_t>(std::clamp<double>(queued_work_ms / match_ms_, 1, max_queued_matches));
  return std::any_of(slots_.begin(), slots_.end(),
                     [&](const Slot& slot) { return slot.queue.size() < depth; });
}

bool WorkerPool::must_wait(const games::Ticket& ticket) {
  const std::vector<league::Entrant>& players = ticket.setup.players;
  return ticket.kind != games::Job::Kind::drop &&
         std::any_of(players.begin(), players.end(), BotsInPlay::holds);
}

void WorkerPool::start(games::Job job, const games::Ticket& ticket) {
  Slot& slot = *std::min_element(slots_.begin(), slots_.end(), [](const Slot& a, const Slot& b) {
    return a.queue.size() < b.queue.size();
  });
  if (!slot.worker) {
    slot.worker.emplace(
        "league", [this, &slot](JsonView data, const std::string& line) { take_outcome(slot, data, line); },
        [this, &slot](const Message& why) {
          on_failure_(why);
          dismiss(slot);
        });
  }
  slot.queue.push_back({std::move(job), std::make_unique<BotsInPlay>(ticket.setup.players)});
  slot.worker->post(to_json(ticket));
}

void WorkerPool::take_outcome(Slot& slot, JsonView data, const std::string& line) {
  const games::Job job = std::move(slot.queue.front().job);
  slot.queue.pop_front();
  if (!line.empty()) match_ms_ += (std::max(0.1, data["ms"].number()) - match_ms_) / 4;
  done_(job, {line, data["down"].integer(), data["problem"].text()});
}

void WorkerPool::dismiss(Slot& slot) {
  slot.worker.reset();
  std::vector<games::Job> jobs;
  for (QueuedJob& queued : std::exchange(slot.queue, {})) jobs.push_back(std::move(queued.job));
  for (const games::Job& job : jobs) done_(job, {});
}

void WorkerPool::stop() {
  for (Slot& slot : slots_) dismiss(slot);
}

std::vector<int> WorkerPool::playing() const {
  std::vector<int> numbers;
  for (const Slot& slot : slots_) {
    if (slot.queue.empty() || slot.queue.front().job.kind != games::Job::Kind::play) continue;
    numbers.push_back(slot.queue.front().job.match.number);
  }
  std::sort(numbers.begin(), numbers.end());
  return numbers;
}

}  // namespace palestra::page
