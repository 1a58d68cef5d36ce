#include "core/net/fault.hpp"

#include <fmt/core.h>

#include "core/common/message.hpp"
#include "core/common/text.hpp"

namespace palestra::net {

Fault fault_of(const Reply& reply) {
  constexpr std::size_t quoted_characters = 80;
  switch (reply.outcome) {
    case Reply::Outcome::timed_out: return {FaultKind::timeout, printable(reply.text, 200)};
    case Reply::Outcome::unreachable: return {FaultKind::unreachable, printable(reply.text, 200)};
    case Reply::Outcome::too_large:
      return {FaultKind::bad_answer,
              Message("fault.too-large", {{"size", describe_size(max_answer_bytes)}}).english()};
    case Reply::Outcome::not_http:
      return {FaultKind::bad_answer,
              Message("fault.not-http", {{"text", printable(reply.text, quoted_characters)}}).english()};
    case Reply::Outcome::answered: break;
  }
  const std::string quote = printable(trim(reply.text), quoted_characters);
  return {FaultKind::bad_answer, fmt::format("HTTP {}{}{}", reply.status, quote.empty() ? "" : ": ", quote)};
}

}  // namespace palestra::net
