#include "core/net/url.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::net {
namespace {

int default_port(bool secure) {
  return secure ? 443 : 80;
}

std::string percent_encode(std::string_view target) {
  std::string encoded = target.starts_with('/') ? "" : "/";
  for (const char letter : target) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte <= ' ' || byte >= 0x7F || std::string_view("\"<>`").find(letter) != std::string_view::npos) {
      encoded += fmt::format("%{:02X}", byte);
    } else {
      encoded += letter;
    }
  }
  return encoded;
}

}  // namespace

std::string Url::authority() const {
  const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
  return port == default_port(secure) ? name : fmt::format("{}:{}", name, port);
}

std::string Url::text() const {
  return (secure ? "https://" : "http://") + authority() + target;
}

bool Url::is_loopback() const {
  return host == "localhost" || host.ends_with(".localhost") || host == "::1" || host == "0.0.0.0" ||
         (host.starts_with("127.") && made_of(host, "0123456789."));
}

bool Url::is_barred_by_browsers() const {
  constexpr std::array barred{
      1,    7,    9,    11,   13,   15,   17,   19,   20,   21,   22,   23,   25,   37,   42,   43,   53,
      69,   77,   79,   87,   95,   101,  102,  103,  104,  109,  110,  111,  113,  115,  117,  119,  123,
      135,  137,  139,  143,  161,  179,  389,  427,  465,  512,  513,  514,  515,  526,  530,  531,  532,
      540,  548,  554,  556,  563,  587,  601,  636,  989,  990,  993,  995,  1719, 1720, 1723, 2049, 3659,
      4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080};
  return std::binary_search(barred.begin(), barred.end(), port);
}

std::string Url::identity() const {
  Url plain = *this;
  if (host == "127.0.0.1" || host == "::1" || host == "0.0.0.0") plain.host = "localhost";
  return plain.text();
}

Url parse_url(std::string_view text) {
  const auto refusal = [text](const Message& why) {
    return InputError(Message("url.refused", {{"text", printable(text)}, {"why", why}}));
  };
  std::string_view rest = trim(text);
  rest = rest.substr(0, rest.find('#'));

  Url url;
  const std::size_t scheme_end = rest.find("://");
  const bool has_scheme = scheme_end < rest.find_first_of("/?");
  if (has_scheme) {
    const std::string scheme = lower_case(rest.substr(0, scheme_end));
    if (scheme != "http" && scheme != "https") throw refusal(Message("url.scheme"));
    url.secure = scheme == "https";
    rest.remove_prefix(scheme_end + 3);
  }
  const std::string authority = lower_case(rest.substr(0, rest.find_first_of("/?")));
  url.target = percent_encode(rest.substr(authority.size()));
  if (authority.find('@') != std::string::npos) throw refusal(Message("url.user"));

  const bool bracketed = authority.starts_with('[');
  const std::size_t colon = authority.find(':', bracketed ? authority.find(']') : 0);
  url.host = authority.substr(0, colon);
  if (bracketed && url.host.ends_with(']')) {
    url.host = url.host.substr(1, url.host.size() - 2);
    if (!made_of(url.host, "0123456789abcdef:.")) throw refusal(Message("url.ipv6"));
  } else if (!made_of(url.host, "abcdefghijklmnopqrstuvwxyz0123456789.-_")) {
    throw refusal(Message("url.host"));
  }

  url.port = default_port(url.secure);
  if (colon != std::string::npos) {
    const std::int64_t port = parse_integer(std::string_view(authority).substr(colon + 1)).value_or(0);
    if (port < 1 || port > 65535) throw refusal(Message("url.port"));
    url.port = static_cast<int>(port);
  } else if (!has_scheme) {
    throw refusal(Message("url.bare"));
  }
  if (url.text().size() > max_url_bytes) throw refusal(Message("url.long", {{"limit", max_url_bytes}}));
  return url;
}

}  // namespace palestra::net
