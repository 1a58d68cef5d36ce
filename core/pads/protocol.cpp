#include "core/pads/protocol.hpp"

#include "core/common/json.hpp"

namespace palestra::pads::protocol {
namespace {

// In the order of the variants.
constexpr std::array<std::string_view, std::variant_size_v<Command>> command_types = {
    "claim", "release", "lights", "music", "volume", "port", "list-ports", "ping"};
constexpr std::array<std::string_view, std::variant_size_v<Report>> report_types = {"hello", "status", "pad",
                                                                                    "pong", "error"};

/// Adds a message's own fields to its "type".
struct FieldWriter {
  Json& json;

  void operator()(const Claim& claim) const { json.set("force", claim.force); }
  void operator()(const ShowLights& show) const {
    json.set("pattern", std::string(1, static_cast<char>(show.lights)));
  }
  void operator()(const PlayMusic& play) const {
    json.set("track", play.track ? Json(track_names[index_of(*play.track)]) : Json(nullptr));
  }
  void operator()(const SetVolume& volume) const { json.set("percent", volume.percent); }
  void operator()(const ChoosePort& port) const { json.set("choice", port.choice); }
  void operator()(Release) const {}
  void operator()(ListPorts) const {}
  void operator()(Ping) const {}

  void operator()(const Hello& hello) const {
    json.set("protocol", hello.protocol).set("release", hello.release);
  }
  void operator()(const PadEvent& event) const {
    json.set("pad", name_of(event.pad)).set("down", event.down);
  }
  void operator()(const Error& error) const { json.set("message", error.message); }
  void operator()(Pong) const {}
  void operator()(const Status& status) const {
    const BoardStatus& board = status.board;
    Json ports = Json::array();
    for (const Port& port : board.ports) {
      ports.push(Json::object({{"path", port.path},
                               {"name", port.name},
                               {"usb_id", port.usb_id},
                               {"serial_number", port.serial_number}}));
    }
    json.set("control", control_names[static_cast<int>(status.control)]);
    json.set("board", Json::object({{"choice", board.choice},
                                    {"state", board_state_names[static_cast<int>(board.state)]},
                                    {"path", board.path},
                                    {"detail", board.detail},
                                    {"reports_presses", board.reports_presses}}));
    json.set("ports", std::move(ports));
    json.set("audio", status.has_audio);
  }
};

template <typename Message, typename Types>
std::string encode_message(const Message& message, const Types& types) {
  Json json = Json::object({{"type", types[message.index()]}});
  std::visit(FieldWriter{json}, message);
  return json.dump();
}

Status read_status(JsonView message) {
  const JsonView board = message["board"];
  Status status{.control = static_cast<Control>(message["control"].choice(control_names)),
                .board = {.choice = board["choice"].text(),
                          .state = static_cast<BoardState>(board["state"].choice(board_state_names)),
                          .path = board["path"].text(),
                          .detail = board["detail"].text(),
                          .reports_presses = board["reports_presses"].boolean()},
                .has_audio = message["audio"].boolean()};
  for (const JsonView port : message["ports"].items()) {
    status.board.ports.push_back(
        {port["path"].text(), port["name"].text(), port["usb_id"].text(), port["serial_number"].text()});
  }
  return status;
}

}  // namespace

std::string encode(const Command& command) {
  return encode_message(command, command_types);
}

std::string encode(const Report& report) {
  return encode_message(report, report_types);
}

Command decode_command(std::string_view text) {
  const Json document = Json::parse(text, "message");
  const JsonView message = document.view();
  const std::string_view type = command_types[message["type"].choice(command_types)];
  if (type == "claim") {
    const auto force = message.find("force");
    return Claim{force && force->boolean()};
  }
  if (type == "music") {
    const auto track = message.find("track");
    return track ? PlayMusic{all_tracks[track->choice(track_names)]} : PlayMusic{};
  }
  if (type == "lights") {
    return ShowLights{static_cast<Lights>(lights_names[message["pattern"].choice(lights_names)][0])};
  }
  if (type == "volume") return SetVolume{message["percent"].integer(0, 100)};
  if (type == "port") return ChoosePort{message["choice"].text()};
  if (type == "release") return Release{};
  if (type == "list-ports") return ListPorts{};
  return Ping{};
}

Report decode_report(std::string_view text) {
  const Json document = Json::parse(text, "message");
  const JsonView message = document.view();
  const std::string_view type = report_types[message["type"].choice(report_types)];
  if (type == "pad") return PadEvent{all_pads[message["pad"].choice(pad_names)], message["down"].boolean()};
  if (type == "status") return read_status(message);
  if (type == "hello") return Hello{message["protocol"].integer(1), message["release"].text()};
  if (type == "error") return Error{message["message"].text()};
  return Pong{};
}

}  // namespace palestra::pads::protocol
