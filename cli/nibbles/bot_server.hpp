#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace palestra::cli {

/// Gives the JSON answer to a request's body, or throws InputError. It is called from several threads.
using BotBrain = std::function<std::string(std::string_view body)>;

/// Answers POSTs on any path, with CORS, until SIGINT or SIGTERM. An empty `host` is loopback, in both
/// families; port 0 is any free one. Throws InputError if it cannot listen.
void serve_bot(const std::string& host, int port, const BotBrain& brain,
               const std::function<void(int port)>& on_listening);

}  // namespace palestra::cli
