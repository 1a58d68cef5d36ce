#include <tuple>

#include "bridge/http/guard.hpp"
#include "core/pads/board_link.hpp"
#include "core/pads/protocol.hpp"
#include "core/pads/top_ten.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace palestra::fuzz {
namespace {

void try_serial(std::string_view bytes) {
  const auto heard = [&](std::size_t piece) {
    pads::BoardLink link(pads::Lights::flash);
    for (std::size_t at = 0; at < bytes.size(); at += piece) link.receive(bytes.substr(at, piece));
    link.release_all();
    return std::tuple(link.take_events(), link.take_output());
  };
  require(heard(1) == heard(bytes.size()), "a board's bytes may be split anywhere");
}

template <typename Decode>
void try_message(std::string_view text, const Decode& decode) {
  const auto message = unless_refused([&] { return decode(text); });
  if (!message) return;
  const std::string encoded = pads::protocol::encode(*message);
  require(pads::protocol::encode(decode(encoded)) == encoded, "a message reads back");
}

void try_top_ten(std::string_view text) {
  const auto table = unless_refused([&] {
    const Json json = Json::parse(text, "storage");
    return pads::TopTen::read(json.view());
  });
  if (!table) return;
  const Json saved = table->write();
  require(pads::TopTen::read(saved.view()).write() == saved, "the top ten reads back");
}

/// Three lines: the target, the host and the origin.
void try_request(std::string_view text) {
  host::Request request{.from_loopback = false};
  for (std::string* part : {&request.target, &request.host, &request.origin}) *part = take_until(text, "\n");
  request.path();
  const std::string token = "a-long-enough-token";
  const bool refused = bridge::Guard({.token = token}, 9090).check_socket(request).has_value();
  require(refused || request.parameter("token") == token, "another machine gets in only by the token");
  unless_refused([&] { return bridge::Guard({{request.host}, {request.origin}, token}, 9090); });
}

}  // namespace

void hardware(std::string_view bytes) {
  try_serial(bytes);
  try_message(bytes, pads::protocol::decode_command);
  try_message(bytes, pads::protocol::decode_report);
  try_top_ten(bytes);
  try_request(bytes);
}

}  // namespace palestra::fuzz
