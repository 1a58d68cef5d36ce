#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "host/event/store.hpp"

namespace palestra::host {

struct EventOptions {
  std::string address = "0.0.0.0";
  int port = 9095;
  /// Where the room reaches it, if that is not this machine's own address and port.
  std::string url;
  std::chrono::milliseconds rest{3000};
  /// The most matches at once.
  int jobs = 1;
};

/// Serves an event until SIGINT or SIGTERM. `on_listening` gets its URL. Throws InputError if it cannot
/// listen, and whatever keeps it from going on.
void serve_event(EventStore& store, const EventOptions& options,
                 const std::function<void(const std::string& url)>& on_listening);

}  // namespace palestra::host
