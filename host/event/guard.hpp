#pragma once

#include <chrono>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "host/http_message.hpp"

namespace palestra::host {

/// What every request to an event must pass, whatever it asks. Use it from one thread.
class EventGuard {
 public:
  /// `names` are those, besides any IP address and "localhost", under which the event may be reached.
  EventGuard(std::vector<std::string> names, std::string_view host_key);

  /// Throws Refusal.
  void check(const Request& request);

  /// Any thread may ask.
  bool is_host(const Request& request) const;

 private:
  /// Tokens flow in at a steady rate, up to a limit, and each request takes one.
  struct Bucket {
    bool take(double per_second, double most);

    double used = 0;
    std::chrono::steady_clock::time_point last;
  };

  std::vector<std::string> names_;
  std::string host_key_hash_;
  /// By address: its reads and its changes.
  std::map<std::string, std::pair<Bucket, Bucket>> buckets_;
};

/// The key after "Bearer"; empty if there is none.
std::string_view key_in(const Request& request);

}  // namespace palestra::host
