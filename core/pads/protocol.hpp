#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/pads/pad.hpp"

/// The messages between a page and the bridge, as docs/bridge.md gives them.
namespace palestra::pads::protocol {

constexpr int version = 1;

/// The choices of port that are not a path.
constexpr std::string_view automatic_port = "auto";
constexpr std::string_view no_port = "none";

// From the page.

struct Claim {
  /// Take control even if another page has it.
  bool force = false;
};
struct Release {};
struct ShowLights {
  Lights lights;
};
struct PlayMusic {
  /// Nothing is silence.
  std::optional<Track> track;
};
struct SetVolume {
  int percent;
};
struct ChoosePort {
  std::string choice;
};
struct ListPorts {};
struct Ping {};

using Command = std::variant<Claim, Release, ShowLights, PlayMusic, SetVolume, ChoosePort, ListPorts, Ping>;

// From the bridge.

enum class Control { nobody, you, other };
constexpr std::array<std::string_view, 3> control_names = {"nobody", "you", "other"};

enum class BoardState { off, searching, several, starting, ready, unplugged, busy, denied, failed };
constexpr std::array<std::string_view, 9> board_state_names = {
    "off", "searching", "several", "starting", "ready", "unplugged", "busy", "denied", "failed"};

struct Port {
  std::string path;
  /// The USB maker and product, or the system's description.
  std::string name;
  /// "2341:0043"; empty if it is not USB.
  std::string usb_id;
  std::string serial_number;

  bool operator==(const Port&) const = default;
};

struct BoardStatus {
  std::string choice{no_port};
  BoardState state = BoardState::off;
  /// The port that the state is about, if any.
  std::string path;
  /// The system's words for a failure.
  std::string detail;
  bool reports_presses = false;
  std::vector<Port> ports;

  bool operator==(const BoardStatus&) const = default;
};

struct Hello {
  int protocol = version;
  std::string release;
};
struct Status {
  Control control = Control::nobody;
  BoardStatus board;
  bool has_audio = false;
};
struct Pong {};
struct Error {
  std::string message;
};

using Report = std::variant<Hello, Status, PadEvent, Pong, Error>;

std::string encode(const Command& command);
std::string encode(const Report& report);

/// Both throw InputError, naming the field. Fields that they do not know are ignored.
Command decode_command(std::string_view text);
Report decode_report(std::string_view text);

}  // namespace palestra::pads::protocol
