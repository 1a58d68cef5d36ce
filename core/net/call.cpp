#include "core/net/call.hpp"

#include <fmt/core.h>

#include "core/common/text.hpp"

namespace palestra::net {

std::string curl_command(const Url& url, std::string_view body) {
  // printf is built into the shell, so a large board does not run into the limit on a program's arguments.
  return fmt::format(
      "printf %s {} | curl -sS --globoff -H 'Content-Type: application/json' --data-binary @- {}",
      shell_quoted(body), shell_quoted(url.text()));
}

}  // namespace palestra::net
