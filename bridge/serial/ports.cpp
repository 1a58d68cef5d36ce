#include "bridge/serial/ports.hpp"

#include <algorithm>
#include <cerrno>
#include <tuple>

#include <fmt/core.h>
#include <libserialport.h>

#include "core/common/text.hpp"
#include "core/pads/board_link.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>
#endif

namespace palestra::bridge {
namespace {

constexpr std::size_t read_bytes = 256;

/// A device names itself, so its words are not trusted to be text.
std::string device_text(const char* text) {
  return text ? printable(trim(text)) : "";
}

Port describe_port(sp_port* port) {
  Port described{.path = sp_get_port_name(port), .name = device_text(sp_get_port_description(port))};
  int vendor = 0;
  int product = 0;
  if (sp_get_port_usb_vid_pid(port, &vendor, &product) != SP_OK || vendor < 0) return described;
  described.usb_id = fmt::format("{:04x}:{:04x}", vendor, product);
  described.serial_number = device_text(sp_get_port_usb_serial(port));
  const std::string name = device_text(sp_get_port_usb_product(port));
  const std::string maker = device_text(sp_get_port_usb_manufacturer(port));
  if (!name.empty() || !maker.empty()) described.name = name.empty() ? maker : name;
  return described;
}

BoardState state_of_error(int code) {
#ifdef _WIN32
  // Windows opens a port for one program only, and denies access to the next.
  if (code == ERROR_ACCESS_DENIED || code == ERROR_SHARING_VIOLATION) return BoardState::busy;
  if (code == ERROR_FILE_NOT_FOUND) return BoardState::searching;
#else
  if (code == EBUSY || code == EWOULDBLOCK) return BoardState::busy;
  if (code == EACCES || code == EPERM) return BoardState::denied;
  if (code == ENOENT) return BoardState::searching;
#endif
  return BoardState::failed;
}

[[noreturn]] void fail_with_last_error() {
  const int code = sp_last_error_code();
  char* const message = sp_last_error_message();
  const std::string detail = device_text(message);
  sp_free_error_message(message);
  throw OpenError(state_of_error(code), detail);
}

void expect_ok(sp_return result) {
  if (result == SP_ERR_FAIL) fail_with_last_error();
  if (result != SP_OK) throw OpenError(BoardState::failed, "The port does not take these settings");
}

class DeviceLine : public SerialLine {
 public:
  /// Takes over `port`.
  explicit DeviceLine(sp_port* port) : port_(port) {}
  DeviceLine(const DeviceLine&) = delete;
  DeviceLine& operator=(const DeviceLine&) = delete;

  ~DeviceLine() override {
    if (events_) sp_free_event_set(events_);
#ifndef _WIN32
    if (exclusive_ >= 0) ioctl(exclusive_, TIOCNXCL);
#endif
    if (is_open_) sp_close(port_);
    sp_free_port(port_);
  }

  void open(int baud) {
    expect_ok(sp_open(port_, SP_MODE_READ_WRITE));
    is_open_ = true;
#ifndef _WIN32
    // libserialport lets two programs share a port. Some others honour the lock, and some the exclusive mode.
    int descriptor = -1;
    expect_ok(sp_get_port_handle(port_, &descriptor));
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) fail_with_last_error();
    if (ioctl(descriptor, TIOCEXCL) == 0) exclusive_ = descriptor;
#endif
    expect_ok(sp_set_baudrate(port_, baud));
    expect_ok(sp_set_bits(port_, 8));
    expect_ok(sp_set_parity(port_, SP_PARITY_NONE));
    expect_ok(sp_set_stopbits(port_, 1));
    expect_ok(sp_set_flowcontrol(port_, SP_FLOWCONTROL_NONE));
    // Boards with USB on the chip send nothing until DTR is on. Not every adapter has the line.
    sp_set_dtr(port_, SP_DTR_ON);
    expect_ok(sp_new_event_set(&events_));
    expect_ok(sp_add_port_events(events_, port_, SP_EVENT_RX_READY));
  }

  void wait(std::chrono::milliseconds limit) override {
    sp_wait(events_, static_cast<unsigned>(limit.count()));
  }

  std::optional<std::string> read() override {
    char bytes[read_bytes];
    const int count = sp_nonblocking_read(port_, bytes, sizeof bytes);
    // An unplugged port reads like a quiet one; only a question about it fails.
    if (count < 0 || (count == 0 && sp_input_waiting(port_) < 0)) return std::nullopt;
    return std::string(bytes, count);
  }

  void write(std::string_view bytes) override {
    sp_nonblocking_write(port_, bytes.data(), bytes.size());
  }

  void set_baud(int baud) override {
    sp_set_baudrate(port_, baud);
  }

 private:
  sp_port* port_;
  sp_event_set* events_ = nullptr;
  bool is_open_ = false;
  [[maybe_unused]] int exclusive_ = -1;
};

#ifndef _WIN32
/// A pseudo-terminal, as a simulator or socat makes one. libserialport refuses those.
class TerminalLine : public SerialLine {
 public:
  TerminalLine() = default;
  TerminalLine(const TerminalLine&) = delete;
  TerminalLine& operator=(const TerminalLine&) = delete;

  ~TerminalLine() override {
    if (descriptor_ >= 0) close(descriptor_);
  }

  void open(const std::string& path) {
    struct stat file {};
    if (stat(path.c_str(), &file) != 0) fail_with_last_error();
    if (!S_ISCHR(file.st_mode)) throw OpenError(BoardState::failed, "Not a serial port");
    descriptor_ = ::open(path.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor_ < 0) fail_with_last_error();
    termios settings{};
    if (tcgetattr(descriptor_, &settings) != 0) throw OpenError(BoardState::failed, "Not a serial port");
    if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) fail_with_last_error();
    cfmakeraw(&settings);
    if (tcsetattr(descriptor_, TCSANOW, &settings) != 0) fail_with_last_error();
  }

  void wait(std::chrono::milliseconds limit) override {
    pollfd readable{descriptor_, POLLIN, 0};
    poll(&readable, 1, static_cast<int>(limit.count()));
  }

  std::optional<std::string> read() override {
    char bytes[read_bytes];
    const ssize_t count = ::read(descriptor_, bytes, sizeof bytes);
    if (count > 0) return std::string(bytes, count);
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) return "";
    return std::nullopt;
  }

  void write(std::string_view bytes) override {
    std::ignore = ::write(descriptor_, bytes.data(), bytes.size());
  }

  /// The program at the other end may look at the speed, as our simulator does.
  void set_baud(int baud) override {
    termios settings{};
    if (tcgetattr(descriptor_, &settings) != 0) return;
    cfsetspeed(&settings, baud == pads::BoardLink::fast_baud ? B115200 : B9600);
    tcsetattr(descriptor_, TCSANOW, &settings);
  }

 private:
  int descriptor_ = -1;
};
#endif

}  // namespace

std::vector<Port> list_ports() {
  std::vector<Port> ports;
  sp_port** found = nullptr;
  if (sp_list_ports(&found) != SP_OK) return ports;
  for (sp_port** port = found; *port; ++port) ports.push_back(describe_port(*port));
  sp_free_port_list(found);
  std::sort(ports.begin(), ports.end(), [](const Port& a, const Port& b) {
    return a.usb_id.empty() != b.usb_id.empty() ? b.usb_id.empty() : a.path < b.path;
  });
  return ports;
}

std::unique_ptr<SerialLine> open_line(const std::string& path, int baud) {
  if (sp_port* port = nullptr; sp_get_port_by_name(path.c_str(), &port) == SP_OK) {
    auto line = std::make_unique<DeviceLine>(port);
    line->open(baud);
    return line;
  }
#ifdef _WIN32
  throw OpenError(BoardState::searching, "There is no such port");
#else
  auto line = std::make_unique<TerminalLine>();
  line->open(path);
  line->set_baud(baud);
  return line;
#endif
}

}  // namespace palestra::bridge
