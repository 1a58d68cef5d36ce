#include <csignal>
#include <cstdio>

#include <fmt/core.h>

#include "bridge/http/guard.hpp"
#include "bridge/http/server.hpp"
#include "bridge/http/site.hpp"
#include "bridge/program/options.hpp"
#include "core/common/error.hpp"

namespace palestra::bridge {
namespace {

/// The name under which a browser finds a bridge that listens on `address`.
std::string name_in_url(const std::string& address) {
  if (address.empty() || address == "0.0.0.0" || address == "::") return "localhost";
  return address.find(':') == std::string::npos ? address : '[' + address + ']';
}

void serve(Options options) {
  const Site site(options.site, options.endpoints);
  Server server(options.address, options.port);
  options.guard.hosts.push_back(name_in_url(options.address));
  const Guard guard(options.guard, server.port());

  if (!site.has_page()) {
    fmt::print(stderr, "There is no index.html in {}. Run ./run build, or give --site DIR.\n", options.site);
  }
  fmt::print("Palestra is at http://{}:{}\n", name_in_url(options.address), server.port());
  std::fflush(stdout);

  server.run({
      .respond =
          [&](const Request& request) {
            const std::optional<Response> refusal = guard.check_request(request);
            return refusal ? *refusal : site.respond(request);
          },
      .check_socket = [](const Request&) { return Response::error(404, "There is no such WebSocket."); },
  });
}

}  // namespace
}  // namespace palestra::bridge

int main(int argc, char** argv) {
#ifdef SIGPIPE
  // A terminal or a log that closes must not end the event.
  std::signal(SIGPIPE, SIG_IGN);
#endif
  try {
    if (const auto options = palestra::bridge::parse_options(argc, argv)) palestra::bridge::serve(*options);
    return 0;
  } catch (const palestra::InputError& error) {
    std::fprintf(stderr, "palestra-bridge: %s\n", error.what());
    return 2;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "palestra-bridge: unexpected failure: %s\n", error.what());
    return 3;
  }
}
