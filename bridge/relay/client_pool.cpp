#include "bridge/relay/client_pool.hpp"

#include <algorithm>
#include <utility>

namespace palestra::bridge {

ClientPool::ClientPool() : janitor_([this] { drop_expired_until_stopped(); }) {}

ClientPool::~ClientPool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  janitor_.join();
}

std::vector<net::Reply> ClientPool::exchange(std::span<const net::Call> calls, int timeout_ms,
                                             const std::function<bool()>& give_up) {
  constexpr std::chrono::seconds longest_idle{2};
  std::set<std::string> servers;
  for (const net::Call& call : calls) servers.insert(call.url->authority());
  std::list<Entry> borrowed = borrow(servers);
  std::vector<net::Reply> replies = borrowed.front().client.exchange(calls, timeout_ms, give_up);
  borrowed.front().expires = Clock::now() + longest_idle;
  const std::lock_guard lock(mutex_);
  idle_.splice(idle_.end(), borrowed);
  if (std::exchange(janitor_sleeps_, false)) changed_.notify_one();
  return replies;
}

/// A list of one: the client that last called just these servers, or else a new one.
std::list<ClientPool::Entry> ClientPool::borrow(const std::set<std::string>& servers) {
  std::list<Entry> borrowed;
  const std::lock_guard lock(mutex_);
  const auto same =
      std::find_if(idle_.begin(), idle_.end(), [&](const Entry& entry) { return entry.servers == servers; });
  if (same != idle_.end()) {
    borrowed.splice(borrowed.end(), idle_, same);
    return borrowed;
  }
  idle_.remove_if([&](const Entry& entry) {
    return std::any_of(servers.begin(), servers.end(),
                       [&](const auto& server) { return entry.servers.contains(server); });
  });
  borrowed.emplace_back().servers = servers;
  return borrowed;
}

void ClientPool::drop_expired_until_stopped() {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    idle_.remove_if([](const Entry& entry) { return entry.expires <= Clock::now(); });
    janitor_sleeps_ = idle_.empty();
    if (janitor_sleeps_) {
      changed_.wait(lock);
    } else {
      changed_.wait_until(lock, Clock::time_point(idle_.front().expires));
    }
  }
}

}  // namespace palestra::bridge
