#pragma once

#include <chrono>
#include <condition_variable>
#include <list>
#include <mutex>
#include <set>
#include <string>
#include <thread>

#include "host/http_client.hpp"

namespace palestra::bridge {

/// HTTP clients for several threads, which keep their connections from one turn of a game to the next.
///
/// A bot with one thread serves nobody else while a connection to it is open. So an idle client never holds
/// on to a server that another is about to call, and hangs up altogether after a short while.
class ClientPool {
 public:
  ClientPool();
  ~ClientPool();

  /// As HttpClient::exchange, on any thread.
  std::vector<net::Reply> exchange(std::span<const net::Call> calls, int timeout_ms,
                                   const std::function<bool()>& give_up);

 private:
  using Clock = std::chrono::steady_clock;

  struct Entry {
    host::HttpClient client;
    /// Those that it may be connected to.
    std::set<std::string> servers;
    Clock::time_point expires;
  };

  std::list<Entry> borrow(const std::set<std::string>& servers);
  void drop_expired_until_stopped();

  std::mutex mutex_;
  std::condition_variable changed_;
  /// The longest idle first.
  std::list<Entry> idle_;
  bool stopping_ = false;
  bool janitor_sleeps_ = false;
  std::thread janitor_;
};

}  // namespace palestra::bridge
