#include "host/http_message.hpp"

#include <charconv>

namespace palestra::host {
namespace {

std::optional<std::string> percent_decode(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    if (text[0] != '%') {
      decoded += text[0];
      text.remove_prefix(1);
      continue;
    }
    unsigned char byte = 0;
    if (text.size() < 3) return std::nullopt;
    if (std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr != text.data() + 3)
      return std::nullopt;
    decoded += static_cast<char>(byte);
    text.remove_prefix(3);
  }
  return decoded;
}

}  // namespace

std::optional<std::string> Request::path() const {
  return percent_decode(std::string_view(target).substr(0, target.find('?')));
}

std::string Request::parameter(std::string_view name) const {
  const std::string prefix = std::string(name) + '=';
  for (std::size_t mark = target.find('?'); mark != std::string::npos;) {
    const std::size_t next = target.find('&', mark + 1);
    const std::string_view pair = std::string_view(target).substr(mark + 1, next - mark - 1);
    if (pair.starts_with(prefix)) return percent_decode(pair.substr(prefix.size())).value_or("");
    mark = next;
  }
  return "";
}

}  // namespace palestra::host
