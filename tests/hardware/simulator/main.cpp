// Runs a firmware image on a simulated Uno.
//
//   uno-simulator IMAGE.elf            as fast as it can, until the commands end
//   uno-simulator IMAGE.elf BOOT_MS    in real time behind a pseudo-terminal, whose path it prints. Like a
//                                      real Uno it resets when the port is opened, and is deaf for BOOT_MS.
//
// Commands on stdin, one a line: `press q`, `release q`, `spike q`, `send TEXT` (to the chip), `noise TEXT`
// (to the host), `reset MS`, `wait MS` (of simulated time). Events go to stdout as JSON lines.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <thread>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include "core/common/json.hpp"
#include "tests/hardware/simulator/uno.hpp"

// simavr never frees its chip.
extern "C" const char* __asan_default_options() {  // NOLINT(clang-diagnostic-reserved-identifier)
  return "detect_leaks=0";
}

namespace palestra::simulator {
namespace {

using Clock = std::chrono::steady_clock;

short poll_now(int descriptor) {
  pollfd request{descriptor, POLLIN, 0};
  poll(&request, 1, 0);
  return request.revents;
}

std::string read_some(int descriptor) {
  char bytes[4096];
  const ssize_t count = read(descriptor, bytes, sizeof bytes);
  return {bytes, count > 0 ? static_cast<std::size_t>(count) : 0};
}

class Bench {
 public:
  explicit Bench(const std::string& image) : uno_(image) {}

  void plug_in(int boot_ms) {
    boot_ms_ = boot_ms;
    terminal_ = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (terminal_ < 0 || grantpt(terminal_) != 0 || unlockpt(terminal_) != 0) {
      throw std::runtime_error("no pseudo-terminal");
    }
    const std::string path = ptsname(terminal_);
    // Once the other end has been closed, ours reports a hang-up until somebody opens it.
    const int other_end = open(path.c_str(), O_RDWR | O_NOCTTY);
    termios settings{};
    tcgetattr(other_end, &settings);
    cfmakeraw(&settings);
    cfsetspeed(&settings, B9600);
    tcsetattr(other_end, TCSANOW, &settings);
    close(other_end);
    report("port", path);
  }

  void run() {
    for (Clock::time_point next = Clock::now(); obey_commands(); ++now_ms_) {
      if (terminal_ >= 0) {
        // After a stall it carries on from the present, since a real chip never hurries to catch up.
        next = std::max(next + std::chrono::milliseconds(1), Clock::now());
        std::this_thread::sleep_until(next);
        read_terminal();
      }
      uno_.run_one_millisecond();
      if (const std::string sent = uno_.take_sent(); !sent.empty()) {
        write_terminal(sent);
        report("sent", sent);
      }
      if (const int baud = uno_.baud(); baud != std::exchange(baud_, baud)) report("baud", baud);
      if (const auto duties = uno_.duties(); duties != std::exchange(duties_, duties)) {
        report("duties", Json::array_of(duties));
      }
    }
  }

 private:
  /// Gives false once the commands have ended.
  bool obey_commands() {
    while (now_ms_ >= resume_ms_) {
      const std::size_t end = commands_.find('\n');
      if (end != std::string::npos) {
        obey(commands_.substr(0, end));
        commands_.erase(0, end + 1);
        continue;
      }
      if (terminal_ >= 0 && poll_now(STDIN_FILENO) == 0) break;
      const std::string more = read_some(STDIN_FILENO);
      if (more.empty()) return false;
      commands_ += more;
    }
    return true;
  }

  void obey(const std::string& line) {
    const std::size_t space = line.find(' ');
    const std::string verb = line.substr(0, space);
    const std::string argument = line.substr(space + 1);
    report("command", line);
    const auto pad = pads::pad_of_letter(argument[0]);
    if (pad && (verb == "press" || verb == "release")) return uno_.set_pad(*pad, verb == "press");
    if (pad && verb == "spike") return uno_.spike(*pad);
    if (verb == "send") return uno_.receive(argument);
    if (verb == "noise") return write_terminal(argument);
    if (verb == "reset") return uno_.reset(std::stoi(argument));
    if (verb != "wait") throw std::runtime_error("unknown command: " + line);
    resume_ms_ = now_ms_ + std::stoi(argument);
  }

  void read_terminal() {
    const short events = poll_now(terminal_);
    const bool is_open = (events & POLLHUP) == 0;
    if (is_open != std::exchange(is_open_, is_open)) {
      report("open", is_open);
      if (is_open) uno_.reset(boot_ms_);
    }
    termios settings{};
    tcgetattr(terminal_, &settings);
    const speed_t speed = cfgetospeed(&settings);
    uno_.set_host_baud(speed == B9600 ? 9600 : speed == B115200 ? 115'200 : -1);
    if (const std::string bytes = (events & POLLIN) != 0 ? read_some(terminal_) : ""; !bytes.empty()) {
      report("received", bytes);
      uno_.receive(bytes);
    }
  }

  void write_terminal(const std::string& bytes) const {
    if (is_open_) std::ignore = write(terminal_, bytes.data(), bytes.size());
  }

  void report(std::string_view key, Json value) const {
    const std::chrono::duration<double, std::milli> wall = Clock::now().time_since_epoch();
    std::puts(
        Json::object({{"ms", now_ms_}, {"wall_ms", wall.count()}, {key, std::move(value)}}).dump().c_str());
    std::fflush(stdout);
  }

  Uno uno_;
  int terminal_ = -1;
  bool is_open_ = false;
  int boot_ms_ = 0;
  int baud_ = 0;
  long now_ms_ = 0;
  long resume_ms_ = 0;
  std::string commands_;
  std::array<int, pads::pad_count> duties_{};
};

}  // namespace
}  // namespace palestra::simulator

int main(int argc, char** argv) {
  try {
    if (argc < 2) throw std::runtime_error("usage: uno-simulator IMAGE.elf [BOOT_MS]");
    palestra::simulator::Bench bench(argv[1]);
    if (argc > 2) bench.plug_in(std::stoi(argv[2]));
    bench.run();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "uno-simulator: %s\n", error.what());
    return 2;
  }
}
