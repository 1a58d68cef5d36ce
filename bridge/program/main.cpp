#include <cstdio>

#include <fmt/core.h>

#include "bridge/http/guard.hpp"
#include "bridge/http/site.hpp"
#include "bridge/program/hub.hpp"
#include "bridge/program/options.hpp"
#include "bridge/relay/relay.hpp"
#include "core/common/error.hpp"
#include "host/http_server.hpp"
#include "host/process.hpp"

namespace palestra::bridge {
namespace {

/// The name under which a browser finds a bridge that listens on `address`.
std::string name_in_url(const std::string& address) {
  if (address.empty() || address == "0.0.0.0" || address == "::") return "localhost";
  return address.find(':') == std::string::npos ? address : '[' + address + ']';
}

void serve(Options options) {
  const Site site(options.site, options.endpoints);
  const auto tracks = options.music.empty() ? std::nullopt : std::optional(find_tracks(options.music));
  // The page looks for the server's name, to know whether its own origin has a WebSocket. Framed by another
  // site, it would reach the rig for that site.
  host::Server server({.address = options.address,
                       .port = options.port,
                       .headers = {{"Server", "palestra-bridge"},
                                   {"Cache-Control", "no-store"},
                                   {"X-Content-Type-Options", "nosniff"},
                                   {"X-Frame-Options", "SAMEORIGIN"}},
                       .body_bytes = Relay::max_request_bytes});
  options.guard.hosts.push_back(name_in_url(options.address));
  const Guard guard(options.guard, server.port());
  Speaker speaker(tracks);
  Hub hub(server, speaker, options.board);
  Relay relay([&](host::ClientId client, std::string text) { server.send(client, std::move(text)); });

  if (!site.has_page()) {
    fmt::print(stderr, "There is no index.html in {}. Run ./run build, or give --site DIR.\n", options.site);
  }
  if (!speaker.is_available()) {
    fmt::print(stderr, "Pads: No sound card ({}), so the page plays the music.\n", speaker.why_unavailable());
  }
  fmt::print("Palestra is at http://{}:{}\n", name_in_url(options.address), server.port());
  fmt::print("Pairing token, for a page opened from elsewhere: {}\n", guard.token());
  std::fflush(stdout);
  if (options.open)
    host::start_browser(fmt::format("http://{}:{}", name_in_url(options.address), server.port()));

  server.run({
      .respond =
          [&](const host::Request& request) {
            const std::optional<host::Response> refusal = guard.check_request(request);
            if (refusal) return *refusal;
            return Relay::is_for_relay(request) ? relay.respond(request) : site.respond(request);
          },
      .check_socket = [&](const host::Request& request) -> std::optional<host::Response> {
        if (request.path() != "/ws") return host::Response::error(404, "The WebSocket is at /ws.");
        return guard.check_socket(request);
      },
      .opened =
          [&](host::ClientId client, const host::Request& request) {
            relay.opened(client, request);
            hub.opened(client);
          },
      .received =
          [&](host::ClientId client, std::string_view text) {
            if (!relay.received(client, text)) hub.received(client, text);
          },
      .closed =
          [&](host::ClientId client) {
            relay.closed(client);
            hub.closed(client);
          },
      .takes_body =
          [&](const host::Request& request) { return Relay::is_for_relay(request) && !relay.check(request); },
      .stopping = [&] { relay.stop(); },
  });
}

}  // namespace
}  // namespace palestra::bridge

int main(int argc, char** argv) {
  palestra::host::prepare_process();
  palestra::host::outlive_closed_pipes();
  try {
    if (const auto options = palestra::bridge::parse_options(argc, argv)) palestra::bridge::serve(*options);
    return 0;
  } catch (const palestra::InputError& error) {
    std::fprintf(stderr, "palestra-bridge: %s\n", error.what());
    return palestra::host::wait_if_double_clicked(2);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "palestra-bridge: failed: %s\n", error.what());
    return palestra::host::wait_if_double_clicked(70);
  }
}
