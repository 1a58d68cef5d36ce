#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "core/net/call.hpp"

namespace palestra::host {

/// Asks bots over HTTP or HTTPS. Whatever a bot does is an outcome, never an exception. Use one for each
/// thread.
class HttpClient {
 public:
  HttpClient();
  ~HttpClient();

  /// Sends all the calls at once, and returns when each has ended, or `timeout_ms` has passed (0: no limit),
  /// or `give_up` says so. A connection that was left waiting is closed, so a late answer can never be taken
  /// for a later one.
  ///
  /// Time in which this machine was frozen, or short of sockets, is not counted against a bot. If the
  /// shortage lasts, it throws InputError.
  std::vector<net::Reply> exchange(std::span<const net::Call> calls, int timeout_ms,
                                   const std::function<bool()>& give_up = {});

  /// A server with one thread serves nobody else while a connection to it is open.
  void hang_up();

 private:
  struct Pool;
  std::unique_ptr<Pool> pool_;
};

}  // namespace palestra::host
