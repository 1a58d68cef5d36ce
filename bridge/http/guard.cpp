#include "bridge/http/guard.hpp"

#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::bridge {
namespace {

constexpr std::size_t min_token_length = 12;
constexpr std::size_t max_token_length = 128;

bool is_listed(const std::vector<std::string>& list, std::string_view value) {
  return std::find(list.begin(), list.end(), value) != list.end();
}

/// "Example.org:80" gives "example.org". The port says nothing about who resolved the name, and a container
/// may publish the bridge on another.
std::string host_name(std::string_view authority) {
  const std::size_t colon = authority.rfind(':');
  if (colon != authority.npos && made_of(authority.substr(colon + 1), "0123456789")) {
    authority = authority.substr(0, colon);
  }
  return lower_case(authority);
}

bool is_host_name(std::string_view name) {
  if (name.starts_with('[') && name.ends_with(']')) {
    return made_of(name.substr(1, name.size() - 2), "0123456789abcdef:.");
  }
  return made_of(name, "abcdefghijklmnopqrstuvwxyz0123456789.-_");
}

std::string checked_host(const std::string& given) {
  const bool bare_ipv6 = !given.starts_with('[') && std::count(given.begin(), given.end(), ':') > 1;
  std::string name = host_name(bare_ipv6 ? '[' + given + ']' : given);
  if (is_host_name(name)) return name;
  throw InputError(
      fmt::format("--allow-host: \"{}\" is not a host. Give one name or address, such as arcade.local.",
                  printable(given)));
}

/// As a browser writes it: lower case, with no slash and no default port.
std::string checked_origin(std::string_view given) {
  std::string origin = lower_case(given);
  if (origin.ends_with('/')) origin.pop_back();
  for (const auto& [scheme, usual_port] :
       {std::pair<std::string_view, std::string_view>{"http://", ":80"}, {"https://", ":443"}}) {
    if (!origin.starts_with(scheme) || !is_host_name(host_name(origin.substr(scheme.size())))) continue;
    if (origin.ends_with(usual_port)) origin.resize(origin.size() - usual_port.size());
    return origin;
  }
  throw InputError(
      fmt::format("--allow-origin: \"{}\" is not an origin. Give a scheme, a host and a port, such as "
                  "http://arcade.local:9090. A page opened from disk uses the pairing token instead.",
                  printable(given)));
}

}  // namespace

std::string draw_token() {
  constexpr std::string_view alphabet = "abcdefghijkmnpqrstuvwxyz23456789";
  std::random_device entropy;
  std::string token;
  for (int index = 0; index < 16; ++index) {
    if (index > 0 && index % 4 == 0) token += '-';
    token += alphabet[entropy() % alphabet.size()];
  }
  return token;
}

bool same_secret(std::string_view given, std::string_view secret) {
  if (given.size() != secret.size()) return false;
  int difference = 0;
  for (std::size_t index = 0; index < secret.size(); ++index) difference |= given[index] ^ secret[index];
  return difference == 0;
}

Guard::Guard(const GuardOptions& options, int port)
    : hosts_{"localhost", "127.0.0.1", "[::1]"},
      token_(options.token.empty() ? draw_token() : options.token) {
  for (const std::string& host : hosts_) {
    own_origins_.push_back(checked_origin(fmt::format("http://{}:{}", host, port)));
  }
  for (const std::string& host : options.hosts) hosts_.push_back(checked_host(host));
  for (const std::string& origin : options.origins) added_origins_.push_back(checked_origin(origin));
  if (token_.size() < min_token_length || token_.size() > max_token_length ||
      !made_of(lower_case(token_), "abcdefghijklmnopqrstuvwxyz0123456789-_")) {
    throw InputError(fmt::format("--token: use {} to {} letters, digits, hyphens or underscores.",
                                 min_token_length, max_token_length));
  }
}

std::optional<host::Response> Guard::check_request(const host::Request& request) const {
  if (is_listed(hosts_, host_name(request.host))) return std::nullopt;
  return host::Response::error(
      403, fmt::format("The bridge does not answer to \"{}\". Use localhost, or start it with --allow-host.",
                       printable(request.host)));
}

std::optional<host::Response> Guard::check_socket(const host::Request& request) const {
  if (auto refusal = check_request(request)) return refusal;
  const std::string origin = lower_case(request.origin);
  // On another machine "localhost" is that machine, and says nothing about whose page it is.
  const bool trusted =
      (request.from_loopback && is_listed(own_origins_, origin)) || is_listed(added_origins_, origin);
  if (trusted || same_secret(request.parameter("token"), token_)) return std::nullopt;
  return host::Response::error(
      403, "This origin needs the pairing token that the bridge printed: /ws?token=TOKEN.");
}

}  // namespace palestra::bridge
